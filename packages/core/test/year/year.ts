import { CapstanError, spendPolicy } from '../../src/index.ts'
import { sqliteStore } from '../../src/store/sqlite/index.ts'
import { testClock, testRuntime } from '../../src/testing/index.ts'
import { CRONS, DAY, exchange, HOUR, NEW_YEAR, release } from './bots.ts'

const OUTAGES_MS = [1000, 60_000, HOUR, 5 * HOUR, DAY]
const UPGRADE_DAYS = [120, 240]
const STORE_CALLS = ['read', 'commit', 'journals', 'getRun', 'listRuns', 'acquire', 'renew', 'holder']

function seeded(seed) {
  let state = seed
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return state / 2 ** 32
  }
}

/**
 * Two workers on one SQLite file, through 2026 on a simulated clock, with outages of the store and of the exchange and a
 * daily prune. With `kills`, workers also die at random calls to the store, and are upgraded twice. A dead worker is
 * one whose every call to the store fails from then on, before or after the store has carried it out.
 * The workers take turns by the real clock, so one seed gives many years: what is checked must hold in all of them.
 */
export async function liveYear(file, { seed = 1, kills = true, everyDay = async (_day) => {} } = {}) {
  const random = seeded(seed)
  const clock = testClock(NEW_YEAR)
  const market = exchange()
  const told = new Uint8Array(100_000)
  const tally = { kills: 0, outages: 0, skipped: Object.fromEntries(Object.keys(CRONS).map((name) => [name, 0])) }
  const troubles = new Set()
  const outage = { of: 'nothing', until: 0 }
  let isCalm = true

  function notify(notice) {
    if (told[notice.seq]) return
    told[notice.seq] = 1
    if (notice.type === 'schedule.skipped') tally.skipped[notice.schedule] += notice.count
    else if (/^run\./.test(notice.type)) troubles.add(notice.summary)
  }

  function expectOutage(error) {
    if (error.code !== 'STORE_UNAVAILABLE') troubles.add(error.stack)
  }

  function startWorker(version) {
    const real = sqliteStore(file)
    const worker = { version, isDead: false }
    const check = (chance) => {
      worker.isDead ||= kills && !isCalm && random() < chance
      if (worker.isDead || outage.of === 'store') throw new CapstanError('STORE_UNAVAILABLE', 'No answer.')
    }
    const guarded = STORE_CALLS.map((name) => [
      name,
      async (...args) => {
        check(name === 'commit' ? 0.003 : 0)
        const result = await real[name](...args)
        check(name === 'commit' ? 0.003 : 0)
        return result
      },
    ])
    const store = { ...real, ...Object.fromEntries(guarded) }
    const policy = spendPolicy({ maxPerDayUsd: '1000' })
    const options = { ...release(version), tools: [market.buy], store, clock, policy, notify }
    const runtime = testRuntime({ ...options, reliability: { retry: false }, onError: expectOutage })
    return Object.assign(worker, { runtime })
  }

  function beginOutage(of) {
    Object.assign(outage, { of, until: clock.now() + OUTAGES_MS[tally.outages++ % OUTAGES_MS.length] })
    market.isDown = of === 'exchange'
  }

  // The worst moment for either to fail is just after an order has been taken.
  market.onOrder = () => {
    if (!isCalm && outage.of === 'nothing' && random() < 0.02) beginOutage(random() < 0.5 ? 'store' : 'exchange')
  }

  const workers = [startWorker(1), startWorker(1)]
  await workers[0].runtime.recover()
  await workers[0].runtime.run('loop', {}, { id: 'loop' })

  async function pass(day) {
    if (clock.now() >= outage.until) outage.of = 'nothing'
    market.isDown = outage.of === 'exchange'
    for (const [index, worker] of workers.entries()) {
      // One worker gets a release a day before the other.
      const version = kills ? 1 + UPGRADE_DAYS.filter((from) => day >= from + index).length : 1
      if (!worker.isDead && worker.version === version) continue
      tally.kills += Number(worker.isDead)
      await worker.runtime.close()
      workers[index] = startWorker(version)
    }
    await Promise.all(workers.map(({ runtime }) => runtime.recover().catch(expectOutage)))
  }

  for (let hour = 1; hour <= 365 * 24; hour++) {
    const [time, day] = [NEW_YEAR + hour * HOUR, Math.floor(hour / 24)]
    isCalm = day >= 362
    if (outage.of !== 'nothing' && outage.until < time) {
      clock.advance(Math.max(0, outage.until - clock.now()))
      await pass(day)
    }
    clock.advance(time - clock.now())
    await pass(day)
    if (hour % 24 !== 0) continue
    await workers[0].runtime.prune({ olderThanMs: 7 * DAY }).catch(expectOutage)
    await everyDay(day)
  }

  const { runtime } = workers[0]
  const ending = { status: await runtime.status(), loop: await runtime.get('loop'), runs: await runtime.list() }
  for (const worker of workers) await worker.runtime.close()
  return { ...ending, ...tally, orders: market.counts, troubles: [...troubles] }
}
