import { CapstanError } from '@capstan/core'
import type { Decimal } from '../value/decimal.ts'
import { parseAmount } from '../value/parse-amount.ts'

/** The size of an order: `amount` of the asset traded, or `cost` in the quote asset. A sale's amount may be `'all'`. */
type Size = { amount: string; cost?: undefined } | { cost: string; amount?: undefined }

type Prices =
  | { type: 'market'; price?: undefined; stopPrice?: undefined }
  | { type: 'limit'; price: string; stopPrice?: undefined }
  | { type: 'stop'; stopPrice: string; price?: string }

/** The arguments of `cex_place_order`. */
export type OrderArgs = { symbol: string; side: 'buy' | 'sell'; exchange?: string; bracket?: string } & Size & Prices

/** What a caller asks for, with its figures as text or as decimals. */
export interface OrderRequest<Figure = Decimal> {
  side: 'buy' | 'sell'
  type: 'market' | 'limit' | 'stop'
  amount?: Figure
  /** Sells all that is free, in place of an `amount`. */
  all?: boolean
  cost?: Figure
  price?: Figure
  stopPrice?: Figure
}

function refuseIf(wrong: boolean, message: string, hint: string): void {
  if (wrong) throw new CapstanError('INVALID_ORDER', message, { hint })
}

/** Checks what can be checked without asking an exchange. */
export function readRequest(args: OrderRequest<string> & { bracket?: string }): OrderRequest {
  const { side, type } = args
  const all = args.amount?.trim().toLowerCase() === 'all'
  refuseIf(all && side === 'buy', 'Only a sale can have the amount "all".', 'Give the sum to spend as "cost".')
  const figures = all ? { ...args, amount: undefined } : args
  const [amount, cost, price, stopPrice] = (['amount', 'cost', 'price', 'stopPrice'] as const).map((field) =>
    figures[field] === undefined ? undefined : parseAmount(field, figures[field]),
  )
  refuseIf(
    !(amount || all) === !cost,
    `An order needs exactly one of "amount" and "cost", and this has ${cost ? 'both' : 'neither'}.`,
    'Give "amount" in the asset traded (0.01 BTC), or "cost" in the quote asset (100 USDT).',
  )
  refuseIf(type === 'market' && !!price, 'A market order has no "price".', 'Leave it out, or use type "limit".')
  refuseIf(type === 'limit' && !price, 'A limit order needs a "price".', 'Add it, or use type "market".')
  refuseIf(type === 'stop' && !stopPrice, 'A stop order needs a "stopPrice".', 'Give the price that triggers it.')
  refuseIf(type !== 'stop' && !!stopPrice, `A ${type} order has no "stopPrice".`, 'Leave it out, or use type "stop".')
  refuseIf(
    !!args.bracket && (side === 'buy' || type !== 'market'),
    'Only a market sale takes "bracket".',
    'Leave it out.',
  )
  return { side, type, amount, cost, price, stopPrice, ...(all && { all }) }
}
