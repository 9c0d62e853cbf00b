import { expect, test } from 'vitest'
import { z } from 'zod'
import { collect, logState, single } from '../../test/graphs.ts'
import { createRuntime, defineGraph, END, memoryStore, START } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const percent = z.object({ percent: z.number().default(100) })

/** Runs each body as a node, in order, and logs what it returns. */
function chain(...bodies) {
  let graph = defineGraph({ name: 'chain', state: logState() })
  for (const [index, body] of bodies.entries()) {
    graph = graph.node(`n${index}`, async (_, ctx) => ({ log: [await body(ctx)] }))
    graph = graph.edge(index === 0 ? START : `n${index - 1}`, `n${index}`)
  }
  return graph.edge(`n${bodies.length - 1}`, END).compile()
}

const nap = (ctx) => ctx.sleep(1000).then(() => 'slept')
const poll = (name) => (ctx) => ctx.receive(name, { timeoutMs: 0 })

test('a message wakes the run that listens, with its schema applied', async () => {
  const runtime = testRuntime()
  const { id } = await runtime.run(
    single((ctx) => ctx.receive('flatten', { schema: percent })),
    {},
  )
  const before = await runtime.get(id)
  await expect(runtime.send(id, 'flatten', { percent: 'half' })).rejects.toMatchObject({ code: 'INVALID_MESSAGE' })
  expect(await runtime.get(id)).toEqual(before)
  expect(await runtime.send(id, 'other')).toMatchObject({ status: 'waiting', unread: 1 })
  expect((await runtime.send(id, 'flatten', {}, { id: 'm' })).output).toEqual({ out: { percent: 100 } })
  expect((await runtime.send(id, 'flatten', {}, { id: 'm' })).status).toBe('done')
  await expect(runtime.send(id, 'flatten', {})).rejects.toMatchObject({ code: 'RUN_ENDED' })
})

test('messages sent early are kept in order, and one sent twice arrives once', async () => {
  const runtime = testRuntime()
  const { id, wakeAt } = await runtime.run(chain(nap, poll('a'), poll('a'), poll('a')), {})
  await Promise.all([1, 1, 1].map((data) => runtime.send(id, 'a', data, { id: 'one' })))
  expect(await runtime.send(id, 'a')).toMatchObject({ status: 'waiting', wakeAt, unread: 2 })
  const [run] = await runtime.advance(1000)
  expect(run.output.log).toEqual(['slept', 1, null, undefined])
})

test('a stale or misshapen message is dropped with a record, and the wait goes on to its timeout', async () => {
  const runtime = testRuntime()
  const listen = (ctx) => ctx.receive('a', { schema: percent, maxAgeMs: 500, timeoutMs: 2000 })
  const { id } = await runtime.run(chain(nap, listen), {})
  await runtime.send(id, 'a', { percent: 1 })
  await runtime.advance(900)
  await runtime.send(id, 'a', 'half')
  await runtime.advance(2099)
  expect((await runtime.get(id)).status).toBe('waiting')
  expect((await runtime.advance(1))[0].output.log).toEqual(['slept', undefined])
  const dropped = (await collect(runtime.events(id))).filter(({ type }) => type === 'message.dropped')
  expect(dropped.map(({ reason }) => reason)).toEqual([expect.stringMatching(/old/), expect.stringMatching(/object/)])
})

test('of two raced messages that are both there, the loser stays for the next node', async () => {
  const runtime = testRuntime()
  const race = (ctx) => Promise.race([ctx.receive('a'), ctx.receive('b')])
  const { id } = await runtime.run(chain(nap, race, poll('b')), {})
  await runtime.send(id, 'a', 'A')
  await runtime.send(id, 'b', 'B')
  expect((await runtime.advance(1000))[0].output.log).toEqual(['slept', 'A', 'B'])
})

test('a receive that lost a race does not swallow a message that comes while its node goes on', async () => {
  const runtime = testRuntime()
  const loseThenWait = (ctx) => Promise.race([ctx.receive('a'), nap(ctx)]).then(() => ctx.sleep(5000))
  const { id } = await runtime.run(chain(loseThenWait, poll('a'), poll('a')), {})
  await runtime.advance(2000)
  await runtime.send(id, 'a', 'A')
  expect((await runtime.advance(4000))[0].output.log).toEqual([undefined, 'A', undefined])
})

test.each([
  ['the same receive', (_, first) => first],
  ['a new receive', (ctx) => ctx.receive('a')],
])('a node that races %s on every lap gets the message once', async (_, listen) => {
  const runtime = testRuntime()
  const loop = async (ctx) => {
    const first = ctx.receive('a')
    for (;;) {
      const won = await Promise.race([listen(ctx, first), nap(ctx)])
      if (won !== 'slept') return won
    }
  }
  const once = async (ctx) => {
    const first = await Promise.race([ctx.receive('a'), nap(ctx)])
    return first === 'slept' ? loop(ctx) : first
  }
  const { id } = await runtime.run(chain(once, poll('a')), {})
  await runtime.advance(4000)
  expect((await runtime.send(id, 'a', 'A')).output.log).toEqual(['A', undefined])
})

test('a retry gets its message back, in a child too', async () => {
  let attempts = 0
  const child = single(
    async (ctx) => {
      const message = await ctx.receive('a')
      if (++attempts < 3) throw new Error('not yet')
      return message
    },
    undefined,
    { name: 'child' },
  )
  const runtime = testRuntime()
  const { id } = await runtime.run(
    single((ctx) => ctx.run(child, {}), { retry: { attempts: 2 } }),
    {},
  )
  expect((await runtime.send(id, 'a', 'A')).status).toBe('failed')
  expect((await runtime.retry(id)).output).toEqual({ out: { out: 'A' } })
})

test('cut off at any commit, and sent again, a message arrives once', async () => {
  const graph = chain((ctx) => ctx.receive('a'), poll('a'))
  for (let last = 0, wasCut = true; wasCut; last++) {
    for (const lands of [false, true]) {
      const [store, clock] = [memoryStore(), testClock()]
      await createRuntime({ store, clock }).run(graph, {}, { id: 'r' })
      let commits = 0
      const commit = async (change) => {
        const isCut = change.appends.some(({ entries }) => entries.length > 0) && commits++ >= last
        if (!isCut) return store.commit(change)
        if (lands && commits === last + 1) await store.commit(change)
        throw new Error('killed')
      }
      const dying = createRuntime({ graphs: [graph], store: { ...store, commit }, clock, onError() {} })
      await dying.send('r', 'a', 'A', { id: 'm' }).catch(() => {})
      wasCut = commits > last
      const run = await createRuntime({ graphs: [graph], store, clock }).send('r', 'a', 'A', { id: 'm' })
      const ended = await createRuntime({ graphs: [graph], store, clock }).resume(run.id)
      expect(ended.output.log).toEqual(['A', undefined])
    }
  }
})

test('unread messages outlast checkpoints, up to their limits', async () => {
  const runtime = testRuntime()
  const idle = defineGraph({ name: 'idle', state: {} })
    .node('nap', (_, ctx) => ctx.sleep(1000))
    .edge(START, 'nap')
    .edge('nap', 'nap')
    .compile()
  const { id } = await runtime.run(idle, {})
  await expect(runtime.send(id, 'a', 'x'.repeat(65_536))).rejects.toThrow(/64 KiB/)
  for (let sent = 0; sent < 1000; sent++) {
    await runtime.send(id, 'a', sent)
    if (sent % 250 === 0) await runtime.advance(1000)
  }
  await runtime.advance(60_000)
  await runtime.prune({ olderThanMs: 0 })
  await expect(runtime.send(id, 'a')).rejects.toMatchObject({ code: 'INBOX_FULL' })
})
