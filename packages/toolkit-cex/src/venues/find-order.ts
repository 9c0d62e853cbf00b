import type { Exchange, Order } from 'ccxt'
import { isKind } from '../exchange/explain-failure.ts'

/** What a look-up by client id knows. `since` is safely before the order could have been sent. */
export interface Query {
  symbol: string
  clientId: string
  since: number
}

/** Gives the order, or undefined only when the exchange's answer covers every place where it could be. */
export type Finder = (exchange: Exchange, query: Query) => Promise<Order | undefined>

const PAGE = 100
const SMALLEST_PAGE = 20
const MAX_PAGES = 20
// ccxt's types want an id even where a client id takes its place.
const NO_ID = undefined as unknown as string

/** Turns the exchange's "no such order" into undefined. Any other failure proves nothing, and is thrown. */
export async function unlessAbsent(reply: Promise<Order | undefined>): Promise<Order | undefined> {
  try {
    const order = await reply
    return order?.id ? order : undefined
  } catch (error) {
    if (isKind(error, 'OrderNotFound')) return undefined
    if (
      error instanceof Error &&
      /order[ _](does[ _])?not[ _](exist|found)|order cannot be found/i.test(error.message)
    ) {
      return undefined
    }
    throw error
  }
}

// Gate puts a prefix on an id, and an exchange that takes it for a UUID may write it in another way.
const bare = (clientId = ''): string => clientId.replace(/^t-|-/g, '').toLowerCase()
const having = (clientId: string) => (order: Order) => bare(order.clientOrderId) === bare(clientId)

/** Asks for one order, naming the client id in `field`. */
export const byField =
  (field: string): Finder =>
  (exchange, { symbol, clientId }) =>
    unlessAbsent(exchange.fetchOrder(NO_ID, symbol, { [field]: clientId }))

/** Filters the open orders and then the ended ones. In that order, one that fills in between is still seen. */
export const inLists =
  (field: string, ended: 'fetchClosedOrders' | 'fetchCanceledAndClosedOrders'): Finder =>
  async (exchange, { symbol, clientId }) => {
    for (const list of ['fetchOpenOrders', ended] as const) {
      const orders = await exchange[list](symbol, undefined, undefined, { [field]: clientId })
      const found = orders.find(having(clientId))
      if (found) return found
      if (orders.length >= SMALLEST_PAGE)
        throw new Error('The exchange ignored the client id, and gave a page of others.')
    }
    return undefined
  }

async function scan(clientId: string, next: (page: number, previous: Order[]) => Promise<Order[] | undefined>) {
  let orders: Order[] | undefined = []
  for (let page = 1; page <= MAX_PAGES; page++) {
    orders = await next(page, orders)
    const found = orders?.find(having(clientId))
    if (found || !orders) return found
  }
  throw new Error(`The order is not among the first ${MAX_PAGES * PAGE} of its market, and there are more.`)
}

/** Coinbase has no look-up by client id, so this reads every order since, by cursor. */
export const onCoinbase: Finder = (exchange, { symbol, clientId, since }) =>
  scan(clientId, async (page, previous) => {
    const cursor = previous.find(({ info }) => info.cursor)?.info.cursor
    if (page > 1 && !cursor) return undefined
    return exchange.fetchOrders(symbol, undefined, PAGE, {
      start_date: exchange.iso8601(since),
      ...(cursor && { cursor }),
    })
  })

/** Gate knows a client id only while the order is open, so this goes on to read every order that has ended since. */
export const onGate: Finder = async (exchange, query) =>
  (await byField('clientOrderId')(exchange, query)) ??
  scan(query.clientId, async (page, previous) => {
    if (page > 1 && previous.length < PAGE) return undefined
    return exchange.fetchClosedOrders(query.symbol, undefined, PAGE, { from: Math.floor(query.since / 1000), page })
  })
