import { expect, test } from 'vitest'
import { append, runRow } from '../testing/store-suite/store-case.ts'
import { copyStore } from './copy-store.ts'
import { memoryStore } from './memory-store.ts'

const numbers = (count) => Array.from({ length: count }, (_, index) => String(index))

test('everything is copied, and trimmed journals keep their positions', async () => {
  const [from, to] = [memoryStore(), memoryStore()]
  await from.commit({ appends: [{ journal: 'long', entries: numbers(46_000) }], run: runRow('long', { from: 45_000 }) })
  await from.commit({ appends: [], trim: { journal: 'long', before: 45_000 } })
  await from.commit({ appends: [{ journal: 'bare', entries: numbers(3) }], trim: { journal: 'bare', before: 3 } })
  await append(from, 'ledger', 'spent')
  expect(await copyStore(from, to)).toEqual({ journals: 3, entries: 1001, runs: 1 })
  for (const name of ['long', 'bare', 'ledger']) expect(await to.read(name)).toEqual(await from.read(name))
  expect(await to.listRuns({})).toEqual(await from.listRuns({}))
})

test('a target that holds anything is refused and kept', async () => {
  const [from, to] = [memoryStore(), memoryStore()]
  await append(from, 'a', 'new')
  await append(to, 'b', 'old')
  await expect(copyStore(from, to)).rejects.toMatchObject({ code: 'STORE_NOT_EMPTY' })
  expect(await to.journals('')).toEqual(['b'])
})

test('a source with a run that is being driven is refused', async () => {
  const [from, to] = [memoryStore(), memoryStore()]
  await from.commit({ appends: [{ journal: 'a', entries: ['0'] }], run: runRow('a') })
  await from.acquire('a', { owner: 'worker', ttlMs: 600_000 })
  await expect(copyStore(from, to)).rejects.toMatchObject({ code: 'STORE_IN_USE' })
  expect(await to.journals('')).toEqual([])
})

test.each(['a', 'new'])('a write to journal "%s" during the copy fails it, with no run copied', async (journal) => {
  const [from, to] = [memoryStore(), memoryStore()]
  await from.commit({ appends: [{ journal: 'a', entries: ['0'] }], run: runRow('a') })
  to.watch('a', () => append(from, journal, 'late'))
  await expect(copyStore(from, to)).rejects.toMatchObject({ code: 'STORE_IN_USE' })
  expect(await to.listRuns({})).toEqual([])
})

test('a run that starts just as the copy begins is copied with its row', async () => {
  const [from, to] = [memoryStore(), memoryStore()]
  const journals = async (prefix) => {
    await from.commit({ appends: [{ journal: 'a', at: 0, entries: ['0'] }], run: runRow('a') })
    return from.journals(prefix)
  }
  await copyStore({ ...from, journals }, to)
  expect(await to.listRuns({})).toEqual([runRow('a')])
})
