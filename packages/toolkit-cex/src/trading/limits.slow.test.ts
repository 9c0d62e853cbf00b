import { createRuntime, decimal, spendPolicy } from '@capstan/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sandbox } from '../../test/desk.ts'
import { cexToolkit } from '../index.ts'

const PRICES = { BTC: 50_000, ETH: 2500, USDT: 1 }
// What each spelling means to a person. The last two name nothing that is traded here.
const NAMES = {
  BTC: 'BTC',
  btc: 'BTC',
  XBT: 'BTC',
  Bitcoin: 'BTC',
  ETH: 'ETH',
  USDT: 'USDT',
  usdt: 'USDT',
  SOL: 'SOL',
  BTCC: '',
}
const SYMBOLS = { 'BTC/USDT': 'BTC', btc: 'BTC', XBT: 'BTC', 'eth/usdt': 'ETH', ETH: 'ETH' }
const KINDS = ['askAbove', 'maxPerAction', 'maxPerDay']

const dollars = fc.constantFrom(50, 150, 400, 700, 1500)
const limit = fc.record({
  kind: fc.constantFrom(...KINDS, 'maxPerDay'),
  name: fc.constantFrom('', '', ...Object.keys(NAMES)),
  dollars,
})
const order = fc.record({
  symbol: fc.constantFrom(...Object.keys(SYMBOLS)),
  side: fc.constantFrom('buy', 'sell'),
  size: fc.constantFrom('cost', 'amount', 'limit'),
  dollars: fc.constantFrom(20, 49, 100, 150, 300, 600),
  // How far the market moves while an approval waits.
  jump: fc.constantFrom(1, 1, 1.004, 0.996, 1.3, 0.7),
})

function toLimits(drawn) {
  const limits = {}
  for (const { kind, name, dollars } of drawn) {
    const amount = `${decimal(dollars).div(PRICES[NAMES[name]] ?? 1)}`
    if (name === '') limits[`${kind}Usd`] = amount
    else limits[kind] = { ...limits[kind], [name]: amount }
  }
  return limits
}

function toArgs({ symbol, side, size, dollars }) {
  const price = PRICES[SYMBOLS[symbol]]
  if (size === 'cost') return { symbol, side, type: 'market', cost: `${dollars}` }
  const amount = (dollars / price).toFixed(4)
  if (size === 'amount') return { symbol, side, type: 'market', amount }
  return { symbol, side, type: 'limit', amount, price: (price * (side === 'buy' ? 1.005 : 0.995)).toFixed(2) }
}

/** The limits that apply to an asset, each with its unit. */
function boundsOn(limits, asset) {
  return KINDS.flatMap((kind) => {
    const own = Object.entries(limits[kind] ?? {}).filter(([name]) => NAMES[name] === asset)
    const usd = limits[`${kind}Usd`]
    // A sale that fills is valued at its fill, which may be a little above the middle of the book.
    const inUsd = usd ? [{ kind, unit: 'USD', most: decimal(usd).times('1.001') }] : []
    return [...own.map(([, most]) => ({ kind, unit: asset, most })), ...inUsd]
  })
}

test('nothing goes unasked that no amount limit covers, and nothing costs more than its approval said', async () => {
  const exchange = await sandbox({ balances: { USDT: '100000000', BTC: '1000', ETH: '10000' } })
  const cex = cexToolkit(exchange.toolkitOptions)
  const setPrices = (factor) => {
    for (const base of ['BTC', 'ETH']) exchange.setPrice(`${base}/USDT`, (PRICES[base] * factor).toFixed(2))
  }
  const seen = { unasked: 0, approved: 0, denied: 0 }

  async function holds(drawn, orders) {
    const limits = toLimits(drawn)
    const runtime = createRuntime({ tools: [cex], policy: spendPolicy(limits) })
    const [bought, today] = [{ BTC: decimal(0), ETH: decimal(0) }, {}]
    for (const [index, each] of orders.entries()) {
      const base = SYMBOLS[each.symbol]
      const paying = each.side === 'buy' ? 'USDT' : base
      setPrices(1)
      const before = exchange.balances()
      const { request, status } = await runtime.call(cex.placeOrder, toArgs(each), { id: `${index}` })
      if (request) {
        expect(exchange.balances()).toEqual(before)
        setPrices(each.jump)
        await runtime.approve(request.id)
      }
      for (const { id } of (await runtime.call(cex.listOpenOrders, { symbol: base })).output.orders) {
        expect((await runtime.call(cex.cancelOrder, { id, symbol: base })).status).toBe('ok')
      }
      const paid = decimal(before[paying]).minus(exchange.balances()[paying])
      const isExit = each.side === 'sell' && paid.lte(bought[base])
      bought[base] = bought[base].plus(exchange.balances()[base]).minus(before[base]).clamp(0, Infinity)
      if (status === 'denied') seen.denied++
      if (paid.isZero()) continue

      seen[request ? 'approved' : 'unasked']++
      const moved = request && paying !== 'USDT' ? each.jump : 1
      const cost = { [paying]: paid, USD: paid.times(PRICES[paying]).times(moved) }
      for (const unit of isExit ? [] : [paying, 'USD']) today[unit] = cost[unit].plus(today[unit] ?? 0)
      if (request) expect(paid.lte(request.spend.find(({ asset }) => asset === paying).amount)).toBe(true)
      else expect(boundsOn(limits, paying)).not.toEqual([])
      for (const { kind, unit, most } of boundsOn(limits, paying)) {
        const mayPass = kind === 'askAbove' ? request : isExit && (request || unit === 'USD')
        const used = kind === 'maxPerDay' && !isExit ? today[unit] : cost[unit]
        expect(Boolean(mayPass) || used.lte(most), `${used} ${unit} under ${kind} ${most}`).toBe(true)
      }
    }
  }

  const property = fc.asyncProperty(
    fc.array(limit, { maxLength: 5 }),
    fc.array(order, { minLength: 3, maxLength: 5 }),
    holds,
  )
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.LIMITS_RUNS ?? 60) })
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10)
}, 120_000)
