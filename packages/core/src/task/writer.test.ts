import { expect, test } from 'vitest'
import { createRuntime, defineGraph, END, field, memoryStore, START } from '../index.ts'

/** Runs a loop of three steps on a store that answers the second step's commit with `meddle`, once. */
function countWith(meddle) {
  const store = memoryStore()
  const seen = { started: [], committed: [] }
  let hasMeddled = false
  function commit(change) {
    const counts = (change.appends[0]?.entries ?? []).flatMap((text) => JSON.parse(text).update?.count ?? [])
    if (counts.includes(2) && !hasMeddled) {
      hasMeddled = true
      return meddle()
    }
    seen.committed.push(...counts)
    return store.commit(change)
  }
  const graph = defineGraph({ name: 'count', state: { count: field(0) } })
    .node('add', ({ count }) => {
      seen.started.push({ count, committed: seen.committed.length })
      return { count: count + 1 }
    })
    .edge(START, 'add')
    .route('add', ['add', END], ({ count }) => (count < 3 ? 'add' : END))
    .compile()
  return { seen, run: createRuntime({ store: { ...store, commit } }).run(graph, {}) }
}

const startsUpTo = (last) => Array.from({ length: last + 1 }, (_, count) => ({ count, committed: count }))

test('a step whose commit conflicts is committed once, before the next one starts', async () => {
  const { seen, run } = countWith(async () => 'conflict')
  expect(await run).toMatchObject({ status: 'done', output: { count: 3 } })
  expect(seen).toEqual({ started: startsUpTo(2), committed: [1, 2, 3] })
})

test('a step whose commit loses the lease is run again by whoever takes the run up', async () => {
  const { seen, run } = countWith(async () => 'lease-lost')
  expect(await run).toMatchObject({ status: 'done', output: { count: 3 } })
  expect(seen.started.map(({ count }) => count)).toEqual([0, 1, 1, 2])
  expect(seen.committed).toEqual([1, 2, 3])
})

test.each([
  ['rejects', () => Promise.reject(new Error('The disk is full.')), 'disk is full'],
  ['throws', () => JSON.parse('{'), 'JSON'],
])('no step follows a commit that %s', async (_, meddle, message) => {
  const { seen, run } = countWith(meddle)
  await expect(run).rejects.toThrow(message)
  expect(seen).toEqual({ started: startsUpTo(1), committed: [1] })
})
