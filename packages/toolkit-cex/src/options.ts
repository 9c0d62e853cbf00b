/** An instance of one of ccxt's exchange classes. */
export interface CcxtExchange {
  id: string
  loadMarkets(reload?: boolean): Promise<unknown>
  fetchTicker(symbol: string): Promise<unknown>
}

/** How to reach one exchange. Public data needs none of it. */
export interface ExchangeConfig {
  apiKey?: string
  secret?: string
  /** The passphrase that okx, kucoin and bitget ask for. */
  password?: string
  /** Replaces the origin of every API address: a regional host, a proxy or a local stand-in. */
  baseUrl?: string
  /** The ccxt id, where the entry's name is not one. */
  driver?: string
  /** A ccxt instance to use as it is, in place of keys, `baseUrl`, `timeoutMs`, `rateLimit` and `options`. */
  client?: CcxtExchange
  /** Labels results as simulated and gives actions the mode `sandbox`. Refused where an address is the real exchange's. */
  sandbox?: boolean
  /** Time allowed for one request. Default 10 seconds. */
  timeoutMs?: number
  /** False switches off ccxt's spacing of requests. */
  rateLimit?: boolean
  /** How long after its deadline an order must still be absent to count as not placed. Default: a minute or two. */
  lagMs?: number
  /** Allows live orders on an exchange whose orders we cannot look up. An unclear reply then waits for a person. */
  allowNoLookup?: boolean
  /** Passed to ccxt as its `options`. */
  options?: Record<string, unknown>
}

/** An exchange, or a function that gives a user's own. It runs at each use, and gives undefined when they have none. */
export type ExchangeSource =
  | CcxtExchange
  | ExchangeConfig
  | ((
      user: string | undefined,
    ) => CcxtExchange | ExchangeConfig | undefined | Promise<CcxtExchange | ExchangeConfig | undefined>)

/** The paper account that each user gets on each exchange. */
export interface PaperOptions {
  /** What it holds until its first order. Default 10,000 each of USDT, USDC and USD. */
  balances?: Record<string, string>
  /** The fee as a share of each fill, such as `'0.001'`. Default: the market's taker fee. */
  feeRate?: string
}

/** Options of `cexToolkit`. */
export interface CexToolkitOptions {
  /**
   * The only exchanges that the tools may use, in order of preference. Without it, any ccxt exchange can be named, and
   * a call that names none tries kraken, coinbase, okx, bybit and binance in turn.
   */
  exchanges?: Record<string, ExchangeSource>
  /** Adds the trading tools. `paper` needs no key and sends no order. */
  trading?: 'paper' | 'live'
  paper?: PaperOptions
  /** How far beyond the middle of the book an order may trade, in percent. Default `'1'`. */
  maxSlippagePercent?: string
  /** The time within which an order must be sent once its intent is written. Default 10 seconds. At most 60. */
  sendWithinMs?: number
}
