import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fork, single } from '../../test/graphs.ts'
import { venue } from '../../test/venue.ts'
import { memoryStore, spendPolicy } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const LAG_MS = 5000
const FAULTS = ['none', 'none', 'reply lost', 'request lost', 'in transit', 'lag', 'rejected', 'look-up down']
const tick = () => new Promise(setImmediate)

const schedules = fc.record({
  /** What befalls each process, and at which of its calls to the store or the venue. */
  fates: fc.array(fc.tuple(fc.constantFrom('die before', 'die after', 'stall before', 'stall after'), fc.nat(45)), {
    minLength: 1,
    maxLength: 4,
  }),
  faults: fc.array(fc.constantFrom(...FAULTS), { minLength: 8, maxLength: 8 }),
  cancel: fc.option(fc.nat(5), { freq: 2 }),
  /** The two graphs order 115 in all. */
  cap: fc.constantFrom(40, 80, 100, 100),
  /** When a second process, with a run of its own, spends from the same budget. Commits then take time. */
  rival: fc.option(fc.record({ round: fc.nat(2), turn: fc.nat(12) }), { freq: 2 }),
})

/** Plays one schedule against a venue that, like a real one, takes a key twice and refuses an order that is late. */
async function play({ fates, faults, cancel, cap, rival }) {
  const clock = testClock()
  const store = memoryStore({ clock })
  const orders = []
  const stalls = []
  const errands = []
  const visibleAt = new Map()
  const inTransit = new Map()
  const stall = () => over || new Promise((resume) => stalls.push(resume))
  let over = false
  let sends = 0
  let lookUpsDown = 0

  function boot([fate, at] = []) {
    let [calls, dead] = [0, false]
    const fragile =
      (work) =>
      async (...args) => {
        const struck = calls++ === at
        if (struck && fate === 'stall before') await stall()
        dead ||= struck && fate === 'die before'
        if (dead) throw new Error('dead')
        const result = await work(...args)
        if (struck && fate === 'stall after') await stall()
        dead ||= struck && fate === 'die after'
        if (dead) throw new Error('dead')
        return result
      }
    const { buy } = venue({
      orders,
      execute: fragile((place, { key, sendBy }) => {
        const fault = faults[sends++ % faults.length]
        if (fault === 'rejected' || clock.now() > sendBy) return { status: 'not-done', reason: 'Refused.' }
        if (fault === 'request lost') throw new Error('timeout')
        if (fault === 'in transit') {
          inTransit.set(key, () => clock.now() <= sendBy && place())
          throw new Error('timeout')
        }
        const placed = place()
        if (fault === 'lag') visibleAt.set(key, clock.now() + LAG_MS)
        if (fault === 'look-up down') lookUpsDown = 2
        if (fault === 'none') return placed
        throw new Error('socket hang up')
      }),
      reconcile: fragile((find, { key, sendBy }) => {
        if (lookUpsDown-- > 0) throw new Error('503')
        // This look-up has no lag, so only the engine knows that it is too early to trust.
        if (inTransit.has(key)) return find()
        const found = clock.now() < visibleAt.get(key) ? { status: 'not-done' } : find()
        return found.status === 'done' || clock.now() > sendBy + LAG_MS
          ? found
          : { status: 'unknown', reason: 'Too early.' }
      }),
    })
    const order = (ctx, usd) => ctx.call(buy, { usd }).catch(({ code }) => code)
    const graphs = [
      single(async (ctx) => [await order(ctx, '31'), await order(ctx, '12')], { retry: { attempts: 2 } }),
      fork({
        a: async (_, ctx) => ({ log: [await order(ctx, '23')] }),
        b: async (_, ctx) => ({ log: await ctx.batch(['14', '35'].map((usd) => ({ tool: buy, args: { usd } }))) }),
      }),
    ]
    const policy = spendPolicy({ askAboveUsd: '30', maxPerDayUsd: `${cap}` })
    const commit = rival ? (change) => tick().then(() => store.commit(change)) : store.commit
    const flaky = { ...store, commit: fragile(commit), read: fragile(store.read) }
    return { runtime: testRuntime({ graphs, tools: [buy], store: flaky, clock, policy, onError() {} }), graphs, buy }
  }

  async function duties({ runtime, graphs }, round) {
    await Promise.all(graphs.map((graph) => runtime.start(graph, {}, { id: graph.name })))
    if (round === cancel) await runtime.cancel('fork')
    await runtime.recover()
    for (const { id } of await runtime.requests({ kind: 'approval' })) await runtime.approve(id, { wait: false })
  }

  function compete() {
    const { runtime, buy } = boot()
    rivals.push(runtime)
    errands.push(runtime.call(buy, { usd: '19' }, { id: 'rival' }))
  }

  const processes = []
  const rivals = []
  const overseer = testRuntime({ store, clock })
  const open = async () => (await overseer.list({ status: ['running', 'waiting'] })).length
  for (let round = 0; round < fates.length + 2 || ((await open()) > 0 && round < 30); round++) {
    processes.push(boot(fates[round]))
    errands.push(duties(processes.at(-1), round).catch(() => {}))
    for (let turn = 0; turn < (rival ? 75 : 25); turn++) {
      if (round === rival?.round && turn === rival.turn) compete()
      await tick()
    }
    for (const [key, arrive] of inTransit) {
      arrive()
      inTransit.set(key, () => {})
    }
    clock.advance(31_000)
    if (round % 2 === 1 || round > fates.length) for (const resume of stalls.splice(0)) resume()
  }
  over = true
  for (const resume of stalls) resume()
  await Promise.all([...processes.map(({ runtime }) => runtime), ...rivals].map((runtime) => runtime.close()))
  await Promise.all(errands)
  return { orders, runs: await overseer.list(), ledger: (await overseer.spending({ mode: 'paper' })).entries }
}

test('through 1,000 schedules of crashes, stalls and faults no order is doubled, lost or over the cap', async () => {
  let placed = 0
  // A schedule counts ticks, so the validator must not be loading during the first.
  await testRuntime().call(venue().buy, { usd: '1' })
  const property = fc.asyncProperty(schedules, async (schedule) => {
    const { orders, runs, ledger } = await play(schedule)
    const keys = (items) => items.map(({ key }) => key).sort()
    expect(runs.map((run) => (run.status === 'cancelled' ? 'done' : (run.error ?? run.status)))).toEqual([
      'done',
      'done',
      ...(schedule.rival ? ['done'] : []),
    ])
    // Each amount is ordered in one place only, so a repeated amount is a doubled order.
    expect(new Set(orders.map(({ usd }) => usd)).size).toBe(orders.length)
    expect(keys(runs.flatMap(({ actions }) => actions).filter(({ status }) => status === 'done'))).toEqual(keys(orders))
    expect(keys(ledger.filter(({ status }) => status !== 'not-done'))).toEqual(keys(orders))
    expect(orders.reduce((sum, { usd }) => sum + Number(usd), 0)).toBeLessThanOrEqual(schedule.cap)
    placed += orders.length
  })
  await fc.assert(property, { seed: 4, numRuns: 1000, endOnFailure: true })
  expect(placed).toBeGreaterThan(1500)
}, 300_000)
