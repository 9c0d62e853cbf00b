import type { Connection } from '../exchange/connection.ts'
import type { Market } from '../exchange/load-markets.ts'
import { type Decimal, toPositive } from '../value/decimal.ts'

/** A price and the amount on offer there. */
export interface Level {
  price: Decimal
  amount: Decimal
}

/** An order book, best prices first. */
export interface Book {
  bids: Level[]
  asks: Level[]
  time?: number
}

const DEPTH = 100

function toLevels(rows: readonly (readonly unknown[])[]): Level[] {
  return rows.slice(0, DEPTH).flatMap((row) => {
    const [price, amount] = [toPositive(row[0]), toPositive(row[1])]
    return price && amount ? { price, amount } : []
  })
}

/** Up to 100 levels of each side of a market's book. */
export function fetchBook(client: Connection, { symbol }: Pick<Market, 'symbol'>): Promise<Book> {
  return client.shared(`book ${symbol}`, async (exchange) => {
    const book = await exchange.fetchOrderBook(symbol, client.venue.bookDepth)
    return { bids: toLevels(book.bids), asks: toLevels(book.asks), time: book.timestamp }
  })
}

/** Halfway between the best bid and the best ask, or the best price of the only side. */
export function middleOf({ bids: [bid], asks: [ask] }: Book): Decimal | undefined {
  return bid && ask ? bid.price.plus(ask.price).div(2) : (bid ?? ask)?.price
}
