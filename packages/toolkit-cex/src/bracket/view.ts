import { CapstanError, inertText } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { type AccountSource, labelOf } from '../trading/accounts.ts'
import { termsOf } from '../trading/market-terms.ts'
import type { OrderResult } from '../trading/order.ts'
import { withProceeds } from '../trading/outcome.ts'
import { Decimal, floorTo } from '../value/decimal.ts'
import type { Bracket, Closing } from './bracket.ts'
import { levelsOf } from './levels.ts'
import type { Desk } from './refresh.ts'
import { coveredBy, restingOf, tallyOf } from './tally.ts'

/** How a bracket stands. */
export interface BracketResult extends AccountSource {
  id: string
  symbol: string
  /**
   * `waiting` has bought nothing yet. `protected` has a stop on all that it holds, at the exchange or with a worker.
   * `unprotected` is placing that stop, or selling.
   */
  status: 'waiting' | 'protected' | 'unprotected' | 'closed'
  /** Missing where the position was already held. */
  entry?: OrderResult
  /** What it holds, as an amount that can be sold. */
  held: string
  stopPrice?: string
  targetPrice?: string
  /** In the quote asset, on what has been sold, after all fees. */
  profit: string
  closedBy?: Closing['by']
  /** The bracket that took its position over. */
  replacedBy?: string
  note?: string
}

/** A bracket of this account, or an error that says which there are. */
export async function requireBracket({ book, market }: Desk & { market: Market }, id: string): Promise<Bracket> {
  const { all, open } = await book.read()
  const bracket = all.get(id)
  if (bracket) return bracket
  const ids = [...open].map((each) => each.id).join(', ')
  throw new CapstanError('ORDER_NOT_FOUND', `There is no "${inertText(id, 100)}" on ${market.base}.`, {
    hint: ids ? `Use one of: ${ids}.` : 'Check the symbol and the exchange.',
  })
}

/** A bracket as a caller gets it. One that has sold out is closed, whether or not its run has looked yet. */
export async function viewOf({ account, market }: Desk & { market: Market }, bracket: Bracket): Promise<BracketResult> {
  const terms = termsOf(account.client, { ...market, active: true }, await account.rules())
  const tally = tallyOf(bracket)
  const { entry, basis, stops, soldBy } = tally
  const held = floorTo(Decimal.max(tally.left, 0), terms.step)
  const levels = basis && levelsOf(bracket.exits, terms, basis, bracket.peak)
  const isOver = held.isZero() && tally.unsettled.length === 0 && restingOf(tally).length === 0
  const closed: Closing | undefined =
    bracket.closed ?? (isOver ? { by: soldBy ?? (bracket.lost ? 'trouble' : 'cancel') } : undefined)
  const guarded = !terms.stops || coveredBy(stops.filter(({ inherited }) => !inherited)).gte(held)
  const open = held.isZero() && !soldBy ? 'waiting' : guarded && !tally.stopped ? 'protected' : 'unprotected'
  return {
    id: bracket.id,
    symbol: bracket.symbol,
    status: closed ? 'closed' : open,
    entry: entry && withProceeds(entry.order, entry.plan.feeRate),
    held: `${held}`,
    stopPrice: levels?.stop.toString(),
    targetPrice: levels?.target?.toString(),
    profit: tally.profit.toDecimalPlaces(8).toString(),
    ...(closed && { closedBy: closed.by, replacedBy: closed.replacedBy, note: closed.note }),
    ...labelOf(account),
  }
}
