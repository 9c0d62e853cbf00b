import { expect, test } from 'vitest'
import { storeSuite } from '../testing/store-suite.ts'
import { memoryStore } from './memory-store.ts'

for (const { name, run } of storeSuite(memoryStore)) test(name, run)

test('leases expire by the clock that it is given', async () => {
  let now = 1000
  const store = memoryStore({ clock: { now: () => now } })
  await store.acquire('a', { owner: 'me', ttlMs: 50 })
  now = 1049
  expect(await store.holder('a')).toBe('me')
  now = 1050
  expect(await store.holder('a')).toBeUndefined()
  expect(await store.now()).toBe(1050)
})

test.each([
  ['ignores leases', (store, commit) => store.commit({ ...commit, lease: undefined })],
  ['ignores trims', (store, commit) => store.commit({ ...commit, trim: undefined })],
  [
    'writes the row apart',
    (store, commit) => store.commit({ appends: [], run: commit.run }).then(() => store.commit(commit)),
  ],
  [
    'ignores lengths',
    (store, commit) => store.commit({ ...commit, appends: commit.appends.map((each) => ({ ...each, at: undefined })) }),
  ],
])('the suite fails a store that %s', async (_, broken) => {
  const suite = storeSuite(() => {
    const store = memoryStore()
    return { ...store, commit: (commit) => broken(store, commit) }
  })
  await expect(Promise.all(suite.map(({ run }) => run()))).rejects.toMatchObject({ code: 'ERR_ASSERTION' })
})
