import { bracketManager } from './bracket/manager.ts'
import { placeBracket } from './bracket/place-bracket.ts'
import { protect } from './bracket/protect.ts'
import { checkToolkit } from './check-options.ts'
import { createExchanges, type Exchanges } from './exchange/exchanges.ts'
import { getIndicator } from './indicators/get-indicator.ts'
import { comparePrices } from './market/compare-prices.ts'
import { getCandles } from './market/get-candles.ts'
import { getFundingRate } from './market/get-funding-rate.ts'
import { getOrderBook } from './market/get-order-book.ts'
import { getPrice } from './market/get-price.ts'
import { getTrades } from './market/get-trades.ts'
import { createReader, type Reader } from './market/reader.ts'
import { scanMarkets } from './market/scan-markets.ts'
import { searchMarkets } from './market/search-markets.ts'
import type { CexToolkitOptions } from './options.ts'
import { type Accounts, createAccounts } from './trading/accounts.ts'
import { cancelOrder } from './trading/cancel-order.ts'
import { getBalances } from './trading/get-balances.ts'
import { getOrder } from './trading/get-order.ts'
import { getPortfolio } from './trading/get-portfolio.ts'
import { listFills } from './trading/list-fills.ts'
import { listOpenOrders } from './trading/list-open-orders.ts'
import { placeOrder } from './trading/place-order.ts'
import { waitForCandle } from './waits/wait-for-candle.ts'
import { waitForOrder } from './waits/wait-for-order.ts'
import { waitForPrice } from './waits/wait-for-price.ts'

const readTools = (reader: Reader, accounts: Accounts) => ({
  getPrice: getPrice(reader),
  comparePrices: comparePrices(reader),
  getOrderBook: getOrderBook(reader),
  getTrades: getTrades(reader),
  getCandles: getCandles(reader),
  getIndicator: getIndicator(reader),
  searchMarkets: searchMarkets(reader),
  scanMarkets: scanMarkets(reader),
  getFundingRate: getFundingRate(reader),
  waitForCandle: waitForCandle(reader),
  waitForPrice: waitForPrice(reader),
  getBalances: getBalances(accounts),
  getPortfolio: getPortfolio(accounts),
})

/** The tools that trade on a set of accounts. */
export function tradingTools(accounts: Accounts, options: CexToolkitOptions) {
  const cancel = cancelOrder(accounts, options)
  const manager = bracketManager(accounts, options)
  return {
    placeOrder: placeOrder(accounts, options, cancel),
    placeBracket: placeBracket(accounts, options, manager, cancel),
    protect: protect(accounts, options, manager),
    cancelOrder: cancel,
    getOrder: getOrder(accounts),
    waitForOrder: waitForOrder(accounts, cancel),
    listOpenOrders: listOpenOrders(accounts),
    listFills: listFills(accounts),
  }
}

/** The tools that only read. */
export type CexToolkit = ReturnType<typeof readTools>

/** Those, and the tools that `trading` adds. */
export type CexTradingToolkit = CexToolkit & ReturnType<typeof tradingTools>

/**
 * Tools for crypto exchanges, on ccxt. They only read unless `trading` is set. No exchange is loaded until it is used.
 *
 * - A bare asset or `USD` takes the first listed of USDT, USD, USDC, FDUSD and DAI. `BTC-PERP` names a perpetual.
 * - Account tools use the one exchange with a key, or on paper the first.
 * - Markets are reloaded every six hours, and after an unknown symbol at most every two minutes.
 * - After a 429, no read goes to that exchange until its wait has passed. A reply is at most 64 MiB.
 * - Requests take `HTTPS_PROXY` when `NODE_USE_ENV_PROXY=1` is set.
 * - `rsi`, `atr` and `adx` use Wilder's smoothing, an EMA starts from its SMA, `bollinger` has two population
 *   deviations, and `vwap` spans the UTC day. `sma`, `ema`, `rsi`, `atr`, `macd` and `bollinger` match the reference
 *   results of Stock.Indicators.
 *
 * @example
 * const cex = cexToolkit({ trading: 'paper' })
 * console.log(await createRuntime().call(cex.getPrice, { symbol: 'BTC' }))
 */
export function cexToolkit(options: CexToolkitOptions & { trading: 'paper' | 'live' }): CexTradingToolkit
export function cexToolkit(options?: CexToolkitOptions): CexToolkit
export function cexToolkit(options: CexToolkitOptions = {}): CexToolkit {
  checkToolkit(options)
  return toolsOver(createExchanges(options.exchanges), options)
}

/** The tools of a set of exchanges. */
export function toolsOver(exchanges: Exchanges, options: CexToolkitOptions): CexToolkit {
  const accounts = createAccounts(exchanges, options)
  return { ...readTools(createReader(exchanges), accounts), ...(options.trading && tradingTools(accounts, options)) }
}

declare module '@capstan/core' {
  interface KnownTools {
    cex_get_price: CexTradingToolkit['getPrice']
    cex_compare_prices: CexTradingToolkit['comparePrices']
    cex_get_order_book: CexTradingToolkit['getOrderBook']
    cex_get_trades: CexTradingToolkit['getTrades']
    cex_get_candles: CexTradingToolkit['getCandles']
    cex_get_indicator: CexTradingToolkit['getIndicator']
    cex_search_markets: CexTradingToolkit['searchMarkets']
    cex_scan_markets: CexTradingToolkit['scanMarkets']
    cex_get_funding_rate: CexTradingToolkit['getFundingRate']
    cex_get_balances: CexTradingToolkit['getBalances']
    cex_place_order: CexTradingToolkit['placeOrder']
    cex_get_portfolio: CexTradingToolkit['getPortfolio']
    cex_place_bracket: CexTradingToolkit['placeBracket']
    cex_protect: CexTradingToolkit['protect']
    cex_cancel_order: CexTradingToolkit['cancelOrder']
    cex_get_order: CexTradingToolkit['getOrder']
    cex_list_open_orders: CexTradingToolkit['listOpenOrders']
    cex_wait_for_order: CexTradingToolkit['waitForOrder']
    cex_wait_for_candle: CexTradingToolkit['waitForCandle']
    cex_wait_for_price: CexTradingToolkit['waitForPrice']
    cex_list_fills: CexTradingToolkit['listFills']
  }
}
