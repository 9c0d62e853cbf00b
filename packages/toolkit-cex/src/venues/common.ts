import type { Order } from 'ccxt'
import { byField } from './find-order.ts'
import type { Venue } from './venue.ts'

export const MINUTE = 60_000
export const DAY = 86_400_000

/** An exchange outside the table. Nothing is assumed of it: no look-up and no stops. */
export const UNLISTED: Venue = {
  clientId: (key) => key,
  idParam: 'clientOrderId',
  mayWriteByGet: true,
  feeOnTop: false,
  stops: undefined,
  stopParams: (stopLossPrice) => ({ stopLossPrice }),
  lagMs: 2 * MINUTE,
  memoryMs: DAY,
}

/** What holds for an exchange of the table unless its row says otherwise. */
export const USUAL: Venue = { ...UNLISTED, mayWriteByGet: false, find: byField('clientOrderId'), bookDepth: 100 }

/** Tells a reply that has a field. */
export const has =
  (field: string) =>
  (reply: unknown): boolean =>
    field in Object(reply)

/** The lowest id of a page of orders, whose ids are whole numbers. */
export function lowestId(orders: Order[]): string | undefined {
  const ids = orders.map(({ id = '' }) => id)
  return ids.sort((a, b) => a.length - b.length || a.localeCompare(b))[0]
}

/** The cursor that ccxt leaves on one order of a page. */
export const cursorOf = (orders: Order[], field: string): string | undefined =>
  orders.find(({ info }) => info[field])?.info[field]
