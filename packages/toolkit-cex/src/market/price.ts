import { CapstanError } from '@capstan/core'
import type { Connection } from '../exchange/connection.ts'
import type { Market } from '../exchange/load-markets.ts'
import { toDecimal, toPositive, toText } from '../value/decimal.ts'
import { toIso } from '../value/time.ts'
import { fetchBook, middleOf } from './book.ts'

/** The price of one market, in its quote asset. */
export interface Price {
  symbol: string
  price: string
  /** `last` is the latest trade. `mid` and `book` are the middle of the ticker's quotes and of the order book. */
  source: 'last' | 'mid' | 'book'
  bid?: string
  ask?: string
  changePercent24h?: string
  /** Since 00:00 UTC. It stands in for the other on exchanges that tell only this. */
  changePercentToday?: string
  high24h?: string
  low24h?: string
  /** In the base asset. */
  volume24h?: string
  time: string
}

/** A market's price, in one request unless its ticker holds none. */
export async function fetchPrice(client: Connection, market: Market, now: number): Promise<Price> {
  const { symbol } = market
  const ticker = await client.shared(`ticker ${symbol}`, (exchange) => exchange.fetchTicker(symbol))
  const [last, bid, ask] = [ticker.last, ticker.bid, ticker.ask].map(toPositive)
  const mid = bid && ask && bid.plus(ask).div(2)
  const price = last ?? mid ?? middleOf(await fetchBook(client, market))
  if (!price) {
    throw new CapstanError('NO_PRICE', `${client.name} has no price for ${symbol}.`, { hint: 'Use another market.' })
  }
  const { sinceMidnight = [] } = client.venue
  const change = toDecimal(ticker.percentage)?.toDecimalPlaces(2).toString()
  return {
    symbol,
    price: price.toString(),
    source: last ? 'last' : mid ? 'mid' : 'book',
    bid: bid?.toString(),
    ask: ask?.toString(),
    ...(sinceMidnight.includes('change') ? { changePercentToday: change } : { changePercent24h: change }),
    ...(!sinceMidnight.includes('range') && { high24h: toText(ticker.high), low24h: toText(ticker.low) }),
    volume24h: toText(ticker.baseVolume),
    time: toIso(ticker.timestamp) ?? new Date(now).toISOString(),
  }
}
