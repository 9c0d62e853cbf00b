import type { bitget, Exchange, Order } from 'ccxt'
import type { OrderRules, TickBand } from '../trading/account.ts'
import { Decimal } from '../value/decimal.ts'
import { byField, type Finder, inLists, onCoinbase, onGate } from './find-order.ts'

/** All that differs between exchanges in sending an order and finding it again. */
export interface Venue extends Omit<OrderRules, 'feeRate'> {
  /** The client id for an action's key of 32 hex digits. */
  clientId(key: string): string
  /** The parameter that carries it. */
  idParam: string
  /** It is not known that every request which writes has a method other than GET. */
  mayWriteByGet: boolean
  /** Missing where we have no look-up. */
  find?: Finder
  /** Whether a reply that shows no order is the exchange's own. Missing where it says "no such order" only by an error. */
  isAnswer?(reply: unknown): boolean
  /** How long after its deadline an order must still be absent to count as not placed. */
  lagMs: number
  /** How long the look-up is trusted to remember an order. After that, absence proves nothing. */
  memoryMs: number
  /** The parameters that make an order a stop. */
  stopParams(stopPrice: string): object
  /** For an exchange on which only some accounts have stops. */
  hasStops?(exchange: Exchange): Promise<boolean>
  /** Stops are kept in a list of their own, where they cannot be followed once they trigger. */
  stopsApart?: boolean
  /** Has the exchange refuse the order if it arrives more than `leftMs` from now. */
  deadline?(leftMs: number): { params?: object; headers?: object }
  orderParams?: object
  /** Added to an order by amount, where an option of ccxt could have it read as money. */
  amountParams?: object
  readParams?: object
  /** Restores what ccxt's parser drops from an order. */
  mend?(order: Order): Order
}

const MINUTE = 60_000
const DAY = 86_400_000
const has =
  (field: string) =>
  (reply: unknown): boolean =>
    field in Object(reply)
const asUuid = (key: string): string => key.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

/** Bands that each begin at a tenth of the one above, with a tenth of its tick, down to a tick of 0.0000001. */
function decades(from: number, tick: number): TickBand[] {
  const length = Math.round(Math.log10(tick)) + 8
  return Array.from({ length }, (_, n) => [`${new Decimal(from).div(10 ** n)}`, `${new Decimal(tick).div(10 ** n)}`])
}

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

const usual: Venue = { ...UNLISTED, mayWriteByGet: false, find: byField('clientOrderId') }

/** The exchanges on which live orders are allowed, by ccxt id. */
export const VENUES: Record<string, Venue> = {
  binance: {
    ...usual,
    stops: 'market',
    lagMs: MINUTE,
    memoryMs: 30 * DAY,
    deadline: (leftMs) => ({ params: { recvWindow: leftMs } }),
  },
  okx: {
    ...usual,
    isAnswer: has('data'),
    stops: 'market',
    stopParams: (triggerPrice) => ({ triggerPrice }),
    stopsApart: true,
    lagMs: MINUTE,
    deadline: (leftMs) => ({ headers: { expTime: String(Date.now() + leftMs) } }),
    amountParams: { tgtCcy: 'base_ccy' },
  },
  bybit: {
    ...usual,
    find: inLists('orderLinkId', 'fetchCanceledAndClosedOrders'),
    isAnswer: has('result'),
    stops: 'market',
    stopParams: (triggerPrice) => ({ triggerPrice }),
    stopsApart: true,
    readParams: { acknowledged: true },
  },
  kraken: {
    ...usual,
    find: inLists('clientOrderId', 'fetchClosedOrders'),
    isAnswer: has('result'),
    feeOnTop: true,
    stops: 'market',
    lagMs: MINUTE,
    memoryMs: 30 * DAY,
    // Kraken takes no deadline under two seconds away; the lag covers the difference.
    deadline: (leftMs) => ({ params: { deadline: new Date(Date.now() + Math.max(leftMs, 5000)).toISOString() } }),
    // Otherwise a sale's fee is taken in the asset sold, besides the amount.
    orderParams: { oflags: 'fciq' },
  },
  coinbase: {
    ...usual,
    clientId: asUuid,
    // ccxt drops `clientOrderId` here without a word.
    idParam: 'client_order_id',
    find: onCoinbase,
    isAnswer: has('orders'),
    feeOnTop: true,
    stops: 'limit',
    memoryMs: 30 * DAY,
  },
  kucoin: { ...usual, isAnswer: has('code'), feeOnTop: true, stops: 'market', stopsApart: true },
  gate: {
    ...usual,
    clientId: (key) => key.slice(0, 26),
    find: onGate,
    isAnswer: Array.isArray,
    // The longest that it allows. ccxt's default is a day.
    stopLastsMs: 30 * DAY,
    stopParams: (stopLossPrice) => ({ stopLossPrice, expiration: (30 * DAY) / 1000 }),
    stops: 'limit',
    stopsApart: true,
  },
  bitget: {
    ...usual,
    isAnswer: has('code'),
    costUsesStep: true,
    stops: 'market',
    // On a unified account, ccxt would send this as an ordinary order, to trade at once.
    stopParams: (triggerPrice) => ({ triggerPrice, uta: false }),
    hasStops: async (exchange) => !(await (exchange as bitget).handleUTAAndParams({}, 'createOrder'))[0],
    stopsApart: true,
    mend(order) {
      const { cumExecValue: cost, feeDetail } = order.info
      if (cost === undefined) return order
      const { feeCoin: currency, fee = '' } = feeDetail?.[0] ?? {}
      return { ...order, cost, fees: [], fee: { currency, cost: String(fee).replace('-', '') } } as unknown as Order
    },
  },
  upbit: {
    ...usual,
    find: byField('identifier'),
    feeOnTop: true,
    unlistedTerms: {
      KRW: {
        minCost: '5000',
        ticks: [
          ['1000000', '1000'],
          ['500000', '500'],
          ['100000', '100'],
          ['50000', '50'],
          ['10000', '10'],
          ['5000', '5'],
          ...decades(100, 1),
        ],
      },
      USDT: { minCost: '0.5', ticks: decades(10, 0.01) },
      BTC: { minCost: '0.00005', ticks: [] },
    },
  },
}
