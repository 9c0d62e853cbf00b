import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { CapstanError, checkOptions, isPlainDecimal, suggest } from '@capstan/core'
import { Decimal } from './decimal.ts'
import { createFaults, type Fault } from './faults.ts'
import { findMarket, MARKETS, type Market } from './markets.ts'
import { fill, matchResting } from './matching.ts'
import { priceAt } from './prices.ts'
import { type SandboxRequest, serve, type Venue } from './serve.ts'
import { CREDENTIALS } from './signature.ts'
import { openState, type SandboxOrder } from './state.ts'

/** Options of {@link startExchange}. */
export interface ExchangeOptions {
  /** Picks the prices, which depend only on it and the time. Default 1. */
  seed?: number
  /** A file in which balances, orders and set prices last. Several processes may each run an exchange on one file. */
  stateFile?: string
  /** Default: a free one. */
  port?: number
  /** What a new account holds. Default 100,000 USDT, 1 BTC and 10 ETH. */
  balances?: Record<string, string>
  /** Keeps the process running until `close()`. By default the exchange ends when the rest of the program does. */
  keepAlive?: boolean
}

/** How `cexToolkit` reaches the sandbox. It is plain JSON, so it can be handed to another process. */
export interface SandboxExchangeConfig {
  driver: 'binance'
  baseUrl: string
  apiKey: string
  secret: string
  sandbox: true
  rateLimit: false
  /** The lag that the toolkit allows for: two seconds. Raise it to test longer ones. */
  lagMs: number
}

/** A running local exchange. Its prices and money are simulated. */
export interface SandboxExchange {
  readonly url: string
  /** One entry for `cexToolkit`'s `exchanges`. */
  readonly config: SandboxExchangeConfig
  /** For `cexToolkit`: this exchange under the name `sandbox`, with trading on. Its actions have the mode `sandbox`. */
  readonly toolkitOptions: { exchanges: { sandbox: SandboxExchangeConfig }; trading: 'live' }
  /** The latest requests, oldest first. At least the last 5,000 are kept. */
  readonly requests: readonly SandboxRequest[]
  /** Every order that it ever accepted, oldest first, whatever faults hide from clients. */
  orders(): SandboxOrder[]
  /** Totals by asset, including what open orders hold. */
  balances(): Record<string, string>
  /** The present price of a market such as `BTC/USDT`. */
  price(symbol: string): string
  /** Holds a market at a price, or with `undefined` lets it move again. Orders that the price reaches are filled. */
  setPrice(symbol: string, price: string | undefined): void
  /** Fills part of a resting limit order at its price. It then stays so until it is cancelled or a price is set. */
  fillPart(id: string, amount: string): void
  /** Queues a fault. Resolves once it has first struck: for `hang`, the order is then on the book. */
  inject(fault: Fault | Fault['kind']): Promise<void>
  clearFaults(): void
  close(): Promise<void>
  [Symbol.asyncDispose](): Promise<void>
}

const DEFAULT_BALANCES = { USDT: '100000', BTC: '1', ETH: '10' }
const KEPT_REQUESTS = 5000
const KEPT_PINS = 100
const LAG_MS = 2000

function marketNamed(symbol: string): Market {
  const market = findMarket(symbol)
  if (market) return market
  const symbols = MARKETS.map(({ base, quote }) => `${base}/${quote}`)
  throw new CapstanError('INVALID_OPTION', `The sandbox has no market "${symbol}".`, { hint: suggest(symbol, symbols) })
}

function requireDecimal(value: unknown, what: string, least = '0'): void {
  if (isPlainDecimal(value) && new Decimal(value).gte(least)) return
  const hint = `Give a decimal string of at least ${least}, such as '100'.`
  throw new CapstanError('INVALID_OPTION', `The sandbox cannot use ${value} as ${what}.`, { hint })
}

function cannotStart(cause: Error, hint: string): never {
  throw new CapstanError('SANDBOX_FAILED', `The sandbox exchange did not start: ${cause.message}.`, { hint, cause })
}

/**
 * Starts an exchange on loopback, in this process, that speaks Binance's spot REST protocol. It lists BTC, ETH, SOL,
 * BNB, XRP, DOGE, LINK and USDC against USDT, and BTC/USDC and ETH/BTC. It takes market, limit, stop and
 * one-cancels-other orders, and charges 0.1% of what is received.
 *
 * @example
 * const exchange = await startExchange({ balances: { USDT: '1000' } })
 * const cex = cexToolkit(exchange.toolkitOptions)
 * exchange.setPrice('BTC/USDT', '60000')
 * await runtime.call(cex.getPrice, { symbol: 'BTC' })
 */
export async function startExchange(options: ExchangeOptions = {}): Promise<SandboxExchange> {
  checkOptions(options, ['seed', 'stateFile', 'port', 'balances', 'keepAlive'], { of: 'startExchange' })
  const { seed = 1, stateFile, port = 0, balances = DEFAULT_BALANCES, keepAlive = false } = options
  for (const [asset, amount] of Object.entries(balances)) requireDecimal(amount, `a balance of ${asset}`)
  const store = await openState({ balances: { ...balances }, orders: [], fillCount: 0, pinned: {} }, stateFile).catch(
    (error) => cannotStart(error, `Move ${stateFile} away, or name another stateFile.`),
  )
  const requests: SandboxRequest[] = []
  const venue: Venue = {
    faults: createFaults(),
    log(request) {
      if (requests.push(request) > 2 * KEPT_REQUESTS) requests.splice(0, KEPT_REQUESTS)
    },
    transact: (work) =>
      store.update((state) => {
        const world = { seed, now: Date.now(), pinned: state.pinned }
        matchResting(state, world)
        return work(state, world)
      }),
  }

  const { createServer } = await import('node:http')
  const server = createServer((request, response) => serve(venue, request, response).catch(() => response.destroy()))
  server.keepAliveTimeout = 120_000
  if (!keepAlive) server.unref().on('connection', (socket) => socket.unref())
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    store.close()
    cannotStart(error as Error, 'Leave the port out to get a free one.')
  }

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const config = {
    driver: 'binance',
    baseUrl: url,
    ...CREDENTIALS,
    sandbox: true,
    rateLimit: false,
    lagMs: LAG_MS,
  } as const
  async function close(): Promise<void> {
    if (!server.listening) return
    server.close()
    server.closeAllConnections()
    store.close()
  }
  return {
    url,
    config,
    toolkitOptions: { exchanges: { sandbox: config }, trading: 'live' },
    requests,
    orders: () =>
      venue.transact(({ orders }) => orders.map(({ visibleAt, dormant, stalled, ...order }) => structuredClone(order))),
    balances: () => venue.transact((state) => ({ ...state.balances })),
    price: (symbol) => venue.transact((_, world) => priceAt(world, marketNamed(symbol)).toString()),
    setPrice(symbol, price) {
      const { id, tick } = marketNamed(symbol)
      if (price !== undefined) requireDecimal(price, 'a price', tick)
      venue.transact((state, world) => {
        state.pinned[id] = [...(state.pinned[id] ?? []).slice(-KEPT_PINS), { from: world.now, price }]
        for (const order of state.orders) if (order.symbol.replace('/', '') === id) order.stalled = false
        matchResting(state, world)
      })
    },
    fillPart(id, amount) {
      requireDecimal(amount, 'an amount')
      venue.transact((state, world) => {
        const order = state.orders.find((each) => each.id === id && each.status === 'open')
        if (!order?.price || order.dormant || new Decimal(order.filled).plus(amount).gt(order.amount)) {
          const hint = 'Give the id of an open limit order, and no more than is left of it.'
          throw new CapstanError('INVALID_OPTION', `The sandbox cannot fill ${amount} of order ${id}.`, { hint })
        }
        order.stalled = true
        fill(state, order, [[new Decimal(order.price), new Decimal(amount)]], world.now)
      })
    },
    inject: venue.faults.add,
    clearFaults: venue.faults.clear,
    close,
    [Symbol.asyncDispose]: close,
  }
}
