import { type Decimal, decimal } from '@capstan/core'
import type { Fill } from '@capstan/toolkit-cex'
import { iso, plain } from '../candles/candle.ts'
import { money, rounded } from './figures.ts'
import type { BacktestFill, Trade } from './report.ts'
import type { Valuation } from './valuation.ts'

/** What a list of fills came to. */
export interface Trading {
  fills: BacktestFill[]
  trades: Trade[]
  /** Each trade's profit, not rounded. */
  profits: number[]
  /** Each change of a balance, oldest first. */
  moves: { time: number; asset: string; change: Decimal }[]
  feesUsd: number
}

/** What is held of an asset: its cost with fees, and what was paid for it before them. */
interface Lot {
  amount: number
  cost: number
  paid: number
  since: number
}

type PaperFill = { [Key in keyof Fill]-?: NonNullable<Fill[Key]> }

/** What rounding leaves of a position that was sold whole. */
const DUST = 1e-3

export function tradingOf(
  all: Fill[],
  { rateOf }: Valuation,
  balances: Record<string, string>,
  start: number,
): Trading {
  const trading: Trading = { fills: [], trades: [], profits: [], moves: [], feesUsd: 0 }
  const lots = new Map<string, Lot>()

  function gain(asset: string, amount: number, { cost, paid, since }: Omit<Lot, 'amount'>): void {
    const lot = lots.get(asset) ?? { amount: 0, cost: 0, paid: 0, since }
    lots.set(asset, {
      amount: lot.amount + amount,
      cost: lot.cost + cost,
      paid: lot.paid + paid,
      since: Math.min(lot.since, since),
    })
  }

  function lose(asset: string, amount: number): Lot {
    const lot = lots.get(asset) as Lot
    const share = Math.min(amount / lot.amount, 1)
    const part = (of: number): Lot => ({
      amount: lot.amount * of,
      cost: lot.cost * of,
      paid: lot.paid * of,
      since: lot.since,
    })
    lots.set(asset, { ...part(1 - share), since: 1 - share < DUST ? Infinity : lot.since })
    return part(share)
  }

  function add({ time: when, symbol, side, amount, price, cost, fee }: PaperFill): void {
    const time = Date.parse(when)
    const [base, quote] = symbol.split('/') as [string, string]
    const rate = rateOf(quote)(time)
    const [gave, given, got, gross] = side === 'buy' ? [quote, cost, base, amount] : [base, amount, quote, cost]
    const net = decimal(gross).minus(fee.amount)
    const feeInQuote = decimal(fee.amount).times(side === 'buy' ? price : 1)
    trading.fills.push({ time: when, symbol, side, amount, price, fee: `${feeInQuote.toSignificantDigits(12)}` })
    trading.moves.push({ time, asset: gave, change: decimal(given).neg() }, { time, asset: got, change: net })
    trading.feesUsd += feeInQuote.toNumber() * rate

    const sold = lose(gave, Number(given))
    const worth = net.toNumber() * rate * (side === 'buy' ? Number(price) : 1)
    gain(got, net.toNumber(), { cost: side === 'buy' ? Number(cost) * rate : worth, paid: worth, since: time })
    if (side === 'buy') return
    trading.profits.push(worth - sold.cost)
    trading.trades.push({
      symbol,
      openedAt: iso(Math.min(sold.since, time)),
      closedAt: when,
      amount,
      entryPrice: plain(Number((sold.paid / sold.amount / rate).toPrecision(10))),
      exitPrice: price,
      profitUsd: money(worth - sold.cost),
      returnPercent: rounded((worth / sold.cost - 1) * 100),
    })
  }

  for (const [asset, amount] of Object.entries(balances)) {
    const cost = Number(amount) * rateOf(asset)(start)
    if (cost > 0) gain(asset, Number(amount), { cost, paid: cost, since: start })
  }
  // A resting order is found filled only when something looks, so the list is not in order of time.
  const fills = (all as PaperFill[]).toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
  fills.forEach(add)
  return trading
}
