// One bracket's life on the real runtime, with a process that is killed at a chosen commit.
// Run it for many schedules: node --conditions=capstan-source test/bracket-life.ts COUNT [FIRST_SEED] [STRIDE]
import assert from 'node:assert/strict'
import { createRuntime, memoryStore } from '@capstan/core'
import { testClock } from '@capstan/core/testing'
import { z } from 'zod'
import { bracketId } from '../src/bracket/bracket.ts'
import { tradingTools } from '../src/cex-toolkit.ts'
import { MIN_COST, seeded, unrulyExchange } from './unruly-exchange.ts'

const VENUES = [{ stops: 'market', pairsStops: true }, { stops: 'market' }, { stops: 'limit' }, { stops: undefined }]
const WILD_LOOKS = 4
const CALM_LOOKS = 12
/** Some lives pause in real time, so several go at once. */
const LANES = 6
const settings = {
  // Any other sale would be of coins that no bracket bought.
  policy: ({ action }) =>
    action.exit || action.bracket?.opens ? { verdict: 'allow' } : { verdict: 'deny', reason: 'No.' },
  reliability: { retry: false, breaker: false, timeoutMs: false },
  onError() {},
}

const idleKits = []

/** The trading tools, on whatever account the kit is given. Building them costs a third of a life, so they are reused. */
function takeKit(account) {
  const kit = idleKits.pop() ?? {}
  async function open(_, ctx) {
    // The looks of a life are its worker.
    ctx.hasWorker = async () => true
    return kit.account
  }
  kit.tools ??= [tradingTools({ field: z.string().optional(), mode: 'sandbox', open }, {})]
  return Object.assign(kit, { account })
}

const runsOf = async (runtime) => Promise.all((await runtime.list()).map(({ id }) => runtime.get(id)))

/** The floor that a bracket was approved with, rounded up to a cent. */
async function floorOf(id, world, runtime) {
  const runs = await runsOf(runtime)
  const { stopLoss } = runs.flatMap(({ actions }) => actions).find(({ key }) => bracketId(key) === id).plan.exits
  const [{ cents, units }] = world.orders
  const stop = stopLoss === '2%' ? (cents / units) * 0.98 : stopLoss * 100
  return Math.ceil(stop * 0.95) / 100
}

/** Checks how a life has ended, and names the ending. */
async function endingOf(world, runtime, rules) {
  const left = world.bought - world.sold
  const open = world.orders.filter(({ ended, plan }) => !ended && plan.side === 'sell')
  const covered = open.reduce((total, { size, units }) => total + size - units, 0)
  assert(!world.oversold, 'It sold, or offered, more than it bought.')
  assert.deepEqual(await runtime.list({ status: 'running' }), [], 'A run is never finished.')
  if (left === 0) return world.bought > 0 ? 'sold' : 'unfilled'
  if (covered === left && open.every(({ isDormant }) => isDormant)) return 'stop'
  const brackets = await runtime.list({ graph: 'cex_bracket' })
  const [question] = await runtime.requests()
  const failed = brackets.find(({ status }) => status === 'failed')
  const notices = await runtime.notices()
  const trouble = question?.summary ?? (failed && (await runtime.get(failed.id)).error.message)
  if (trouble) {
    // The market is calm by now, so a person is needed only for what truly cannot be sold.
    const floor = await floorOf(question?.runId ?? failed.id, world, runtime)
    const isDust = (left / 1000) * Math.min(world.price, floor) < MIN_COST
    assert(isDust || (question && world.price < floor), `It could be sold: ${trouble}`)
    assert(notices.some(({ type }) => type === (question ? 'request.opened' : 'run.failed')))
    return 'notice'
  }
  const watcher = brackets.find(({ status }) => status === 'waiting')
  const view = watcher && (await runtime.call('cex_get_order', { id: watcher.id, symbol: 'X/USD' })).output
  assert(
    !rules.stops && world.price > Number(view?.stopPrice),
    `${left} is left with neither a stop nor a notice: ${JSON.stringify([rules, view])}`,
  )
  return 'watched'
}

/** What a failed life left behind. Runs yield by real time, so the same seed may interleave them differently next time. */
async function storyOf(world, runtime) {
  const runs = await runsOf(runtime)
  const notices = await runtime.notices()
  return [world.describe(), ...[...runs, ...notices].map((each) => JSON.stringify(each))].join('\n')
}

/** Gives the number of commits that the first process made, and how the life ended. */
export async function live(seed, killAt = Number.POSITIVE_INFINITY) {
  const random = seeded(seed)
  const pick = (choices) => choices[Math.floor(random() * choices.length)]
  const clock = testClock()
  const store = memoryStore({ clock })
  const rules = pick(VENUES)
  const world = unrulyExchange(random, clock, rules)
  let commits = 0

  function start(killAt) {
    const isAlive = () => commits < killAt
    const died = () => new Error('The process has died.')
    async function commit(change) {
      if (!isAlive()) throw died()
      // Each commit counts twice: the process dies before it, or once it stands and before it is acknowledged.
      commits++
      if (!isAlive()) throw died()
      const result = await store.commit(change)
      commits++
      if (!isAlive()) throw died()
      return result
    }
    const kit = takeKit(world.account(isAlive))
    const runtime = createRuntime({ ...settings, tools: kit.tools, store: { ...store, commit }, clock })
    const close = () => runtime.close().finally(() => idleKits.push(kit))
    return { isAlive, runtime, close }
  }

  let process = start(killAt)
  async function act(work) {
    await work(process.runtime).catch((error) => assert(!process.isAlive(), error))
    if (process.isAlive()) return
    await process.close().catch(() => undefined)
    process = start(Number.POSITIVE_INFINITY)
    clock.advance(31_000)
  }
  async function look(ms) {
    clock.advance(ms)
    await act((runtime) => runtime.recover())
  }

  const symbol = 'X/USD'
  const exits = {
    stopLoss: pick(['97', '2%']),
    takeProfit: pick([undefined, '102']),
    trailingPercent: pick([undefined, '2']),
  }
  await act((runtime) =>
    runtime.call('cex_place_bracket', { symbol, amount: '1', price: pick([undefined, '99.5']), ...exits }),
  )
  for (let turn = 0; turn < WILD_LOOKS; turn++) {
    // Two moves between looks can touch both legs.
    world.wander()
    world.wander()
    const whim = random()
    const sale = { symbol, side: 'sell', type: 'market', amount: '0.3' }
    const isHeld = world.bought - world.sold >= 300
    if (whim < 0.15 && isHeld) await act((runtime) => runtime.call('cex_place_order', sale))
    else if (whim < 0.25 && isHeld) await act((runtime) => runtime.call('cex_protect', { symbol, stopLoss: '1%' }))
    await look(5000)
  }
  const made = commits
  world.isCalm = true
  let ending: string | undefined
  let trouble: Error | undefined
  for (let turn = 0; !ending && turn < CALM_LOOKS; turn++) {
    await look(turn < 3 ? 31_000 : 600_000)
    ending = await endingOf(world, process.runtime, rules).catch((error) => {
      trouble = error
    })
  }
  const failure = ending
    ? undefined
    : `Seed ${seed}, killed at ${killAt}: ${trouble.message}\n${await storyOf(world, process.runtime)}`
  await process.close()
  return { commits: made, ending: ending ?? 'failed', failure }
}

/** Lives each seed once undisturbed, and again with a kill at every `stride`-th point. Counts the endings. */
export async function liveMany(count, { firstSeed = 1, stride = 1, report = () => {} } = {}) {
  const total = { schedules: 0, endings: {}, failures: [] }
  let next = firstSeed
  async function lane() {
    while (total.schedules < count) {
      const seed = next++
      const lives = [await live(seed)]
      for (let at = 1 + (seed % stride); at <= lives[0].commits; at += stride) lives.push(await live(seed, at))
      const endings = {}
      for (const { ending } of lives)
        for (const tally of [endings, total.endings]) tally[ending] = (tally[ending] ?? 0) + 1
      const failures = lives.flatMap(({ failure }) => failure ?? [])
      total.schedules += lives.length
      total.failures.push(...failures)
      report({ seed, schedules: lives.length, endings, failures })
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane))
  return total
}

if (import.meta.filename === process.argv[1]) {
  const [count, firstSeed, stride] = process.argv.slice(2).map(Number)
  const { failures } = await liveMany(count, { firstSeed, stride, report: (seed) => console.log(JSON.stringify(seed)) })
  process.exitCode = failures.length > 0 ? 1 : 0
}
