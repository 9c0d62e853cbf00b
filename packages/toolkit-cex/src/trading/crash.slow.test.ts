import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { spendPolicy } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { buy, desk, leadingClock, sandbox, storeFile } from '../../test/desk.ts'

const INTENT = '"sending"'
const patiently = { timeout: 45_000, interval: 50 }

async function world(options = {}) {
  const exchange = await sandbox()
  const file = storeFile()
  const toolkit = { ...exchange.toolkitOptions, sendWithinMs: 50_000, ...options }
  const clock = leadingClock()
  return {
    exchange,
    clock,
    open: (runtime = {}) => desk(toolkit, { store: sqliteStore(file), clock, policy: undefined, ...runtime }),
    start(job) {
      const args = [join(import.meta.dirname, '../../test/trader.ts'), JSON.stringify({ file, toolkit, ...job })]
      const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] })
      onTestFinished(() => void child.kill('SIGKILL'))
      const ended = once(child, 'exit').then(([code, signal]) => signal ?? code)
      return { child, ended, spoke: once(child.stdout, 'data') }
    },
  }
}

/** Does what a restarted service would, asking for the same order again, until the run has ended. Gives its action. */
function finish({ runtime, call }) {
  return vi.waitFor(async () => {
    await runtime.recover()
    const { request } = await call('placeOrder', buy, { id: 'order' })
    if (request?.kind === 'approval') await runtime.approve(request.id)
    const run = await runtime.resume('order')
    expect(run).toMatchObject({ status: 'done', actions: [{}] })
    return run.actions[0]
  }, patiently)
}

function expectAccounted(exchange, action) {
  const { status, key, output } = action
  expect(exchange.requests.filter(({ method }) => method === 'POST').length).toBeLessThanOrEqual(1)
  const orders =
    status === 'done' ? [{ id: output.id, clientOrderId: key, filled: output.filled, cost: output.cost }] : []
  expect(exchange.orders()).toMatchObject(orders)
}

/** Kills a process before and after each of its commits in turn, until one gets through untouched. */
async function atEveryCommit(options, check) {
  const endings = new Set()
  for (let at = 1; ; at++) {
    const cutAt = async (when) => {
      const { exchange, clock, open, start } = await world(options)
      if ((await start({ buy: ['order'], approve: true, cut: { at, when } }).ended) === 0) return false
      const survivor = open()
      clock.skip(60_000)
      const action = await finish(survivor)
      await check({ exchange, action, survivor })
      endings.add(action.status)
      return true
    }
    if (!(await Promise.all([cutAt('before'), cutAt('after')])).includes(true)) return endings
    expect(at).toBeLessThan(20)
  }
}

test('killed before or after any commit, there is at most one order and the run knows of it', async () => {
  const endings = await atEveryCommit({}, ({ exchange, action }) => expectAccounted(exchange, action))
  expect(endings).toEqual(new Set(['done', 'not-done']))
}, 240_000)

test.each([
  [{ kind: 'hang' }, 'done'],
  [{ kind: 'drop' }, 'done'],
  [{ kind: '5xx' }, 'done'],
  [{ kind: 'html' }, 'done'],
  [{ kind: 'partial-fill' }, 'done'],
  [{ kind: 'hang', lagMs: 1500 }, 'done'],
  [{ kind: '429' }, 'not-done'],
  [{ kind: 'hang', accept: false }, 'not-done'],
])('killed in flight under the fault %j, the order ends as %s', async (fault, status) => {
  const { exchange, clock, open, start } = await world()
  const { child, ended } = start({ buy: ['order'], approve: true })
  await exchange.inject(fault)
  child.kill('SIGKILL')
  await ended
  if (status === 'not-done') clock.skip(60_000)
  const action = await finish(open())
  expect(action.status).toBe(status)
  expectAccounted(exchange, action)
})

test('a process that froze with its intent written sends nothing when it wakes', async () => {
  const { exchange, open, start } = await world({ sendWithinMs: 500 })
  const cut = { at: INTENT, when: 'after', signal: 'SIGSTOP' }
  const { child, spoke, ended } = start({ buy: ['order'], approve: true, cut, leaseMs: 1000 })
  await spoke
  expect(await finish(open())).toMatchObject({ status: 'not-done' })
  child.kill('SIGCONT')
  await ended
  expect(exchange.requests.filter(({ method }) => method === 'POST')).toEqual([])
})

test.each([
  ['its intent', INTENT, 'not-done', '10000'],
  ['its fill', '"placed"', 'done', '9900.49005'],
])('a paper order killed after %s is accounted for', async (_, at, status, left) => {
  const { open, start } = await world({ trading: 'paper' })
  expect(await start({ buy: ['order'], approve: true, cut: { at, when: 'after' } }).ended).toBe('SIGKILL')
  const survivor = open()
  expect(await finish(survivor)).toMatchObject({ status })
  expect((await survivor.ok('getBalances')).balances.at(-1)).toMatchObject({ asset: 'USDT', total: left })
})

test('eight processes approving one request give one order', async () => {
  const { exchange, open, start } = await world()
  const asker = open()
  const { request } = await asker.call('placeOrder', buy, { id: 'order' })
  const approvers = Array.from({ length: 8 }, () => start({ approve: request.id, hold: true }))
  await Promise.all(approvers.map(({ spoke }) => spoke))
  for (const { child } of approvers) child.stdin.write('go\n')
  expect(await Promise.all(approvers.map(({ ended }) => ended))).toEqual(Array(8).fill(0))
  const action = await finish(asker)
  expect(action.status).toBe('done')
  expectAccounted(exchange, action)
}, 120_000)

test('fifty concurrent runs in two processes never pass the daily cap, across a kill and a restart', async () => {
  const { exchange, clock, open, start } = await world()
  const limits = { askAboveUsd: '1000', maxPerDayUsd: '1050' }
  const ids = (name) => Array.from({ length: 25 }, (_, n) => `${name}-${n}`)
  const traders = ['a', 'b'].map((name) => start({ buy: ids(name), limits, hold: true }))
  await Promise.all(traders.map(({ spoke }) => spoke))
  const inFlight = exchange.inject('hang')
  for (const { child } of traders) child.stdin.write('go\n')
  await inFlight
  for (const { child } of traders) child.kill('SIGKILL')
  await Promise.all(traders.map(({ ended }) => ended))

  const { runtime, call } = open({ policy: spendPolicy(limits) })
  clock.skip(60_000)
  await vi.waitFor(async () => {
    await runtime.recover()
    expect(await runtime.list({ status: ['running', 'waiting'] })).toEqual([])
  }, patiently)
  const results = await Promise.all([...ids('c'), ...ids('d')].map((id) => call('placeOrder', buy, { id })))
  expect(results.filter(({ status }) => status === 'denied').length).toBeGreaterThan(39)

  const done = (await runtime.list({ limit: 500 }))
    .flatMap(({ actions }) => actions)
    .filter(({ status }) => status === 'done')
  expect(
    exchange
      .orders()
      .map(({ clientOrderId }) => clientOrderId)
      .sort(),
  ).toEqual(done.map(({ key }) => key).sort())
  expect(exchange.orders()).toHaveLength(10)
}, 120_000)
