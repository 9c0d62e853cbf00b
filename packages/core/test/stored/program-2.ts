// The program whose data the files of format 2 hold. `node program-2.ts FILE` writes such a file. For Postgres, copy
// that file into an empty database with `copyStore`, and dump it with `pg_dump --inserts --no-owner`.
import { append, defineGraph, END, field, START, spendPolicy } from '../../src/index.ts'
import { sqliteStore } from '../../src/store/sqlite/index.ts'
import { testClock, testRuntime } from '../../src/testing/index.ts'
import { market, newWorld } from '../market.ts'

export const HOUR = 3_600_000
/** The exchange's own books are kept in the store too, so that one file holds both sides. */
export const WORLD = 'test/world'

const listener = (version, migrate) =>
  defineGraph({ name: 'listener', version, migrate, state: { stake: field('1'), log: field([], { reduce: append }) } })
    .node('listen', async ({ stake }, ctx) => ({ log: [`${await ctx.receive('word')} at ${stake}`] }))
    .edge(START, 'listen')
    .route('listen', ['listen', END], ({ log }) => (log.length < 3 ? 'listen' : END))
    .compile()

/** `isLater` stands for the program as it is when the store is opened again: a bug is mended, and a default changed. */
export function program(store, { time, world = newWorld(), isLater = false, ...options }) {
  const buyer = defineGraph({ name: 'buyer', state: { order: field(null) } })
    .node('buy', async (_, ctx) => {
      const order = await ctx.call('order', { side: 'buy', amount: '2', asset: 'ETH' })
      if (!isLater) throw new Error('A bug.')
      return { order }
    })
    .edge(START, 'buy')
    .edge('buy', END)
    .compile()
  const laps = defineGraph({ name: 'laps', state: { count: field(0), label: field(isLater ? 'new' : 'old') } })
    .node('lap', ({ count }) => ({ count: count + 1 }))
    .node('nap', (_, ctx) => ctx.sleep(4 * HOUR))
    .edge(START, 'lap')
    .route('lap', ['lap', 'nap'], ({ count }) => (count < 135 ? 'lap' : 'nap'))
    .edge('nap', END)
    .compile()
  const tick = defineGraph({ name: 'tick', state: { count: field(0) } })
    .node('add', ({ count }) => ({ count: count + 1 }))
    .edge(START, 'add')
    .edge('add', END)
    .compile()
  const runtime = testRuntime({
    project: 'desk',
    graphs: [listener(2, { 1: (place) => place }), buyer, laps],
    tools: market({ world, mode: 'live' }).tools,
    schedules: [{ name: 'hourly', graph: tick, cron: '0 * * * *', input: ({ previous }) => previous ?? {} }],
    policy: spendPolicy({ maxPerDayUsd: '1000' }),
    clock: testClock(time),
    store,
    onError() {},
    ...options,
  })
  return { runtime, world }
}

async function write(store) {
  const clock = testClock('2026-01-01T00:00:00Z')
  const notify = ({ type }) => type === 'trading.frozen' && Promise.reject(new Error('The phone is off.'))
  const { runtime, world } = program(store, { clock, notify })
  await runtime.run('laps', {}, { id: 'laps' })
  await runtime.call('order', { side: 'buy', amount: '1', asset: 'ETH' }, { id: 'pruned' })
  clock.advance(3 * HOUR)
  await runtime.recover()
  await runtime.prune({ olderThanMs: 0 })

  await program(store, { clock, graphs: [listener(1)] }).runtime.run('listener', {}, { id: 'listener' })
  await runtime.update('listener', { stake: '2' })
  await runtime.send('listener', 'word', 'first', { id: 'once' })
  await runtime.run('buyer', {}, { id: 'buyer' })
  await runtime.retry('buyer')
  await runtime.send('buyer', 'word', 'unread')

  await runtime.call('order', { side: 'buy', amount: '4', bracket: { opens: true } }, { id: 'entry' })
  const [{ key }] = (await runtime.get('entry')).actions
  await runtime.call('order', { side: 'sell', amount: '4', price: '90', stop: true, bracket: { leg: key } })
  world.balances.BNB = '3'
  await runtime.adopt({ mode: 'live', venue: 'test', asset: 'BNB', amount: '3', averageCostUsd: '4' })
  await runtime.freeze({ reason: 'The feed looks wrong.' })

  world.isDown = true
  await runtime.call('order', { side: 'sell', amount: '1', asset: 'BNB' }, { id: 'lost' })
  await runtime.call('order', { side: 'sell', amount: '2', asset: 'BNB' }, { id: 'behind' })
  await store.commit({ appends: [{ journal: WORLD, entries: [JSON.stringify({ ...world, isDown: false })] }] })
  await runtime.close()
}

if (process.argv[1] === import.meta.filename) await write(sqliteStore(process.argv[2]))
