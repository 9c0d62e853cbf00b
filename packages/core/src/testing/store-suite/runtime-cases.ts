import assert from 'node:assert/strict'
import { oneNodeGraph } from '../../graph/define-flow.ts'
import { defineGraph } from '../../graph/define-graph.ts'
import { field } from '../../graph/field.ts'
import { END, START } from '../../graph/program.ts'
import { backupStore } from '../../runtime/backup-store.ts'
import { createRuntime } from '../../runtime/create-runtime.ts'
import { lengthOf } from '../../store/length-of.ts'
import { memoryStore } from '../../store/memory-store.ts'
import { testClock } from '../test-clock.ts'
import { append, runRow, type StoreCases } from './store-case.ts'

const HOUR = 3_600_000

/** What a runtime builds from a store's parts. */
export const runtimeCases: StoreCases = {
  async 'a snapshot, if it has them, sees nothing that is committed later'(store) {
    await append(store, 'a', 'one')
    await store.snapshot?.(async (frozen) => {
      await store.commit({
        appends: [{ journal: 'b', entries: ['two'] }],
        run: runRow('b', { status: 'done' }),
        remove: ['a'],
      })
      assert.deepEqual(await frozen.journals(''), ['a'])
      assert.deepEqual((await frozen.read('a')).entries, ['one'])
      assert.deepEqual(await frozen.listRuns({}), [])
    })
    if (store.snapshot) assert.equal((await backupStore(store, memoryStore())).runs, 1)
  },

  async "a journal's length is found whatever has been trimmed"(store) {
    assert.equal(await lengthOf(store, 'a'), 0)
    await append(store, 'a', ...Array.from({ length: 37 }, String))
    for (const before of [0, 20, 37]) {
      await store.commit({ appends: [], trim: { journal: 'a', before } })
      assert.equal(await lengthOf(store, 'a'), 37)
    }
  },

  async 'a run is sent a message, updated, retried and migrated, each by another runtime'(store) {
    const heard: unknown[] = []
    const version = (number: number, migrate = {}) =>
      defineGraph({ name: 'bot', version: number, migrate, state: { stake: field('1') } })
        .node('listen', async ({ stake }, ctx) => {
          heard.push([number, stake, await ctx.receive('go')])
          if (heard.length === 1) throw new Error('Broken.')
        })
        .route('listen', ['listen', END], () => 'listen')
        .edge(START, 'listen')
        .compile()
    const open = (graph = version(1)) => createRuntime({ store, graphs: [graph] })
    await open().run('bot', {}, { id: 'a' })
    await Promise.all([1, 2].map(() => open().send('a', 'go', 'first', { id: 'once' })))
    await open().update('a', { stake: '2' })
    await open().retry('a')
    const upgraded = open(version(2, { 1: (place: unknown) => place }))
    await upgraded.resume('a')
    await upgraded.send('a', 'go', 'second')
    assert.deepEqual(heard.slice(1), [
      [1, '2', 'first'],
      [2, '2', 'second'],
    ])
  },

  async 'three runtimes start each firing once, and deliver each notice, through pruning'(store) {
    const clock = testClock()
    const fired: number[] = []
    const told = new Set<string>()
    const graph = oneNodeGraph('job', async (input) => ({ count: fired.push((input as { count: number }).count) }))
    const open = () =>
      createRuntime({
        store,
        clock,
        schedules: [{ name: 'job', graph, cron: '0 * * * *', input: ({ previous }) => previous ?? { count: 0 } }],
        notify: ({ id }) => told.add(id),
      })
    const runtimes = [open(), open(), open()] as const
    for (const hours of [1, 3, 1, 2]) {
      clock.advance(hours * HOUR)
      await Promise.all(runtimes.map((runtime) => runtime.recover()))
      await runtimes[0].prune({ olderThanMs: 0 })
    }
    const [{ skipped } = {}] = await runtimes[0].schedules()
    const { ok } = await runtimes[0].health()
    for (const runtime of runtimes) await runtime.close()
    assert.deepEqual({ fired, skipped, told: told.size, ok }, { fired: [0, 1, 2, 3], skipped: 3, told: 2, ok: true })
  },
}
