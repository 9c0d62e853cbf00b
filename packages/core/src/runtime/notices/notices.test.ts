import { expect, test, vi } from 'vitest'
import { single } from '../../../test/graphs.ts'
import { venue } from '../../../test/venue.ts'
import { createRuntime, memoryStore } from '../../index.ts'
import { testClock } from '../../testing/index.ts'

const failing = single(() => {
  throw new Error('Broken.')
})
const typesOf = (notices) => notices.map(({ type }) => type)

test('a program with no worker is told of a request and its order, in order', async () => {
  const told = []
  const runtime = createRuntime({ notify: (notice) => told.push(notice) })
  const { request } = await runtime.call(venue().buy, { usd: '5' })
  await vi.waitFor(() => expect(told).toMatchObject([{ type: 'request.opened', requestId: request.id }]))
  await runtime.approve(request.id)
  await runtime.close()
  expect(typesOf(told)).toEqual(['request.opened', 'request.closed', 'action.settled'])
  expect(await runtime.notices()).toEqual(told)
})

test('a notice that is always refused holds up no other, no other notifier and no pruning of runs', async () => {
  const store = memoryStore()
  const [picky, other, errors] = [[], [], []]
  let isMended = false
  const notify = {
    picky: ({ runId }) => (runId === 'a' && !isMended ? Promise.reject(new Error('400')) : picky.push(runId)),
    other: ({ runId }) => other.push(runId),
  }
  const first = createRuntime({ store, notify, onError: (error) => errors.push(error.code) })
  for (const id of ['a', 'b']) await first.run(failing, {}, { id })
  await first.close()
  expect([picky, other, errors]).toEqual([['b'], ['a', 'b'], ['NOTIFY_FAILED']])
  expect((await first.prune({ olderThanMs: 0 })).runs).toBe(2)

  isMended = true
  const second = createRuntime({ store, notify })
  await second.recover()
  expect([picky, other]).toEqual([
    ['b', 'a'],
    ['a', 'b'],
  ])
  await second.prune({ olderThanMs: 0 })
  expect(await second.notices()).toEqual([])
})

test('a notifier that never answers holds no run back', async () => {
  const runtime = createRuntime({ notify: () => new Promise(() => {}) })
  for (let count = 0; count < 3; count++) expect((await runtime.run(failing, {})).status).toBe('failed')
})

test('notices are paged, and kept to their user and project', async () => {
  const store = memoryStore()
  const [ours, theirs] = [createRuntime({ store, project: 'a' }), createRuntime({ store, project: 'b' })]
  for (let count = 0; count < 450; count++) {
    await (count % 3 === 2 ? theirs : ours).run(failing, {}, { id: `${count}`, user: ['ann', 'bob', 'ann'][count % 3] })
  }
  const ids = async (filter) => (await ours.notices(filter)).map(({ runId }) => Number(runId))
  expect(await ids({ user: 'ann', limit: 1000 })).toEqual(Array.from({ length: 150 }, (_, index) => index * 3))
  expect(await ids({ limit: 3 })).toEqual([445, 447, 448])
  expect(await ids({ after: 1, limit: 2 })).toEqual([1, 3])
  expect(await ids({ after: 0, limit: 1000 })).toHaveLength(300)
})

test('a run that no worker can drive is named once, in a notice, the log and the status', async () => {
  const clock = testClock()
  const store = memoryStore({ clock })
  const version = (version) => single((ctx) => ctx.sleep(1000), undefined, { version })
  await createRuntime({ store, clock }).run(version(1), {}, { id: 'old' })
  const log = []
  const open = () => createRuntime({ store, clock, graphs: [version(2)], onError: ({ message }) => log.push(message) })
  expect((await open().status()).stuck).toMatchObject([{ id: 'old', cause: 'unknown-graph' }])
  for (let pass = 0; pass < 3; pass++) {
    clock.advance(120_000)
    await open().recover()
  }
  expect(log).toEqual([expect.stringContaining('Run old needs version 1 of "single"')])
  expect(await open().status()).toMatchObject({ needsPerson: true, notices: [{ type: 'run.overdue', runId: 'old' }] })
})
