import { CapstanError } from '@capstan/core'
import type { Order as CcxtOrder } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { Order } from '../trading/order.ts'
import type { Paging } from '../venues/venue.ts'
import { toOrder } from './from-ccxt.ts'

const MAX_PAGES = 100

/** Every page of a list of open orders. It throws rather than give a part, as absence from it is taken for proof. */
async function allPages(client: Client, symbol: string | undefined, filter: { trigger?: true }): Promise<Order[]> {
  const { name, exchange, venue } = client
  const paging: Paging = venue.openPages ?? { params: (page: number) => (page === 1 ? {} : undefined) }
  const found = new Map<string | undefined, Order>()
  let previous: CcxtOrder[] = []
  for (let page = 1; page <= MAX_PAGES; page++) {
    const params = paging.params(page, previous, exchange, filter)
    if (!params) return [...found.values()]
    previous = await client.request((api) =>
      api.fetchOpenOrders(symbol, undefined, undefined, { ...filter, ...params }),
    )
    const before = found.size
    for (const order of previous) found.set(order.id, toOrder(client, order))
    // A reply longer than a page was not paged at all.
    const unpaged = found.size === before && previous.length !== paging.size
    if (previous.length < (paging.size ?? 1) || unpaged) return [...found.values()]
    if (found.size === before) break
  }
  throw new CapstanError('LIST_TOO_LONG', `${name} has more open orders than the ${found.size} that could be read.`, {
    hint: 'List one market at a time.',
  })
}

/** The stops that wait in a list of their own, on exchanges that have one. */
export async function waitingStops(client: Client, symbol: string | undefined): Promise<Order[]> {
  const { stopsApart, hasStops } = client.venue
  if (!stopsApart || (hasStops && !(await client.request(hasStops)))) return []
  const stops = await allPages(client, symbol, { trigger: true })
  return stops.map((stop) => ({ ...stop, type: 'stop', status: 'open' }))
}

/** All that is open on the account, or in one of its markets. */
export async function openOrders(client: Client, symbol: string | undefined): Promise<Order[]> {
  // In this order, a stop that triggers in between is still seen.
  const stops = await waitingStops(client, symbol)
  const orders = await allPages(client, symbol, {})
  return [...new Map([...orders, ...stops].map((order) => [order.id, order])).values()]
}
