import { type Decimal, decimal } from '@capstan/core'
import type { Period } from '../market/period.ts'
import { countUpTo, type Series } from '../market/series.ts'
import type { Trading } from './trades.ts'
import type { Valuation } from './valuation.ts'

/** The account's value, and that of holding, at the start and then at each close. */
export interface Curves {
  time: Float64Array
  equity: Float64Array
  hold: Float64Array
}

/** The start, then every time at which a market's candle closes. */
function timesOf({ markets, start }: Period): Float64Array {
  const { end } = markets[0] as Series
  const before = countUpTo(end, start) - 1
  if (markets.length === 1 && end[before] === start) return end.subarray(before)
  const closes = markets.map(({ end }) => end.subarray(countUpTo(end, start)))
  const all = new Float64Array(closes.reduce((total, { length }) => total + length, 1)).fill(start)
  let filled = 1
  for (const each of closes) {
    all.set(each, filled)
    filled += each.length
  }
  return markets.length === 1 ? all : all.sort().filter((time, index) => time !== all[index - 1])
}

export function curvesOf(
  period: Period,
  { rateOf }: Valuation,
  balances: Record<string, string>,
  { moves }: Trading,
): Curves {
  const time = timesOf(period)
  const held = new Map<string, { exact: Decimal; amount: number; rate(time: number): number }>()
  function move(asset: string, change: string | Decimal): void {
    const exact = decimal(change).plus(held.get(asset)?.exact ?? 0)
    held.set(asset, { exact, amount: exact.toNumber(), rate: rateOf(asset) })
  }
  for (const [asset, amount] of Object.entries(balances)) move(asset, amount)

  let applied = 0
  const equity = time.map((now) => {
    // A fill is dated by its candle's open, so it counts from the close after that.
    for (let next = moves[applied]; next && next.time < now; next = moves[++applied]) move(next.asset, next.change)
    let value = 0
    for (const { amount, rate } of held.values()) value += amount * rate(now)
    return value
  })

  const rates = [...new Set(period.markets.map(({ symbol }) => symbol.split('/')[0] as string))].map(rateOf)
  const share = (equity[0] as number) / rates.length
  const units = rates.map((rate) => ({ rate, amount: share / rate(period.start) }))
  const hold = time.map((now) => units.reduce((value, { rate, amount }) => value + amount * rate(now), 0))
  return { time, equity, hold }
}
