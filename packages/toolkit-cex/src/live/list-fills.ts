import type { Trade } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { FillList } from '../trading/account.ts'
import { toIso } from '../value/time.ts'
import { DAY } from '../venues/common.ts'
import type { FillPaging } from '../venues/venue.ts'
import { toFill } from './from-ccxt.ts'

/** The first `limit` fills from `since`, or else the latest. */
export interface FillQuery {
  symbol: string | undefined
  since: number | undefined
  limit: number
  now: number
}

type Span = [from: number, until: number]

const MAX_REQUESTS = 60
const LOOK_BACK_MS = 90 * DAY
// Clocks differ, and a span that is a moment too long is refused.
const MARGIN_MS = 600_000

/** Spans that the exchange accepts and that together cover a time, oldest first. */
function spansOf(from: number, until: number, windowMs = Number.POSITIVE_INFINITY): Span[] {
  const spans: Span[] = []
  for (let start = from; start < until; start += windowMs - MARGIN_MS) {
    spans.push([start, Math.min(start + windowMs - MARGIN_MS, until)])
  }
  return spans
}

async function pageThrough(client: Client, paging: FillPaging, { symbol, since, limit, now }: FillQuery) {
  const { size, windowMs, keptMs = Number.POSITIVE_INFINITY } = paging
  const start = Math.max(since ?? now - LOOK_BACK_MS, now - keptMs + MARGIN_MS)
  const spans = spansOf(start, now, windowMs)
  const seen = new Map<unknown, Trade>()
  const wanted = (): Trade[] =>
    [...seen.values()].filter((trade) => Number(trade.amount) > 0 && (!symbol || trade.symbol === symbol))
  const notes = since !== undefined && since < start ? [`${client.name} keeps no fills before ${toIso(start)}.`] : []
  const skipped = (from: number, until: number) => notes.push(`${toIso(from)} to ${toIso(until)} was not searched.`)
  const read: NonNullable<FillPaging['read']> =
    paging.read ?? ((api, symbol, from, until) => api.fetchMyTrades(symbol, from, size, until ? { until } : {}))

  let requests = 0
  for (const [from, end] of since === undefined ? spans.reverse() : spans) {
    for (let until = end; until >= from; ) {
      if (requests++ === MAX_REQUESTS) {
        if (since === undefined) skipped(start, until)
        else skipped(from, until)
        if (since !== undefined && end < now) skipped(end, now)
        return { trades: wanted(), notes }
      }
      const page = await client.request((api) => read(api, symbol, from, until < now ? until + 1 : undefined))
      for (const trade of page) seen.set(`${trade.symbol} ${trade.order} ${trade.id}`, trade)
      if (page.length < size || (since === undefined && wanted().length >= limit)) break
      const oldest = Math.min(...page.map(({ timestamp = from }) => timestamp))
      // Fills of one instant may lie on two pages, so that instant is asked for again, unless it fills a page.
      if (oldest >= until) skipped(until - 1000, until)
      until = oldest < until ? oldest : until - 1000
    }
    if (wanted().length >= limit) return { trades: wanted(), notes }
  }
  if (since === undefined) notes.push(`Fills before ${toIso(start)} were not searched. Give "since" for those.`)
  return { trades: wanted(), notes }
}

/** The account's fills, oldest first, through as many pages and spans of time as that takes. */
export async function listFills(client: Client, query: FillQuery): Promise<FillList> {
  const { symbol, since, limit } = query
  const { fillPages } = client.venue
  const { trades, notes } = fillPages
    ? await pageThrough(client, fillPages, query)
    : { trades: await client.request((api) => api.fetchMyTrades(symbol, since, Math.min(limit, 1000))), notes: [] }
  trades.sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))
  const fills = (since === undefined ? trades.slice(-limit) : trades.slice(0, limit)).map(toFill)
  return { fills, ...(notes.length > 0 && { note: notes.join(' ') }) }
}
