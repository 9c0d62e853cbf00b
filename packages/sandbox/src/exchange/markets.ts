/** One spot market of the sandbox. Steps and minimums are decimal strings. */
export interface Market {
  /** Binance's form, such as `BTCUSDT`. */
  id: string
  base: string
  quote: string
  tick: string
  step: string
  minCost: string
}

/** The value in USDT around which each asset's price wanders. */
export const ANCHORS: Record<string, number> = {
  BTC: 65_000,
  ETH: 3000,
  SOL: 150,
  BNB: 600,
  XRP: 0.6,
  DOGE: 0.12,
  LINK: 15,
  USDC: 1,
  USDT: 1,
}

/** Taken from the asset received, for makers and takers alike. */
export const FEE_RATE = '0.001'

const market = (base: string, quote: string, tick: string, step: string, minCost = '5'): Market => ({
  id: base + quote,
  base,
  quote,
  tick,
  step,
  minCost,
})

/** Every market that the sandbox lists. */
export const MARKETS: readonly Market[] = [
  market('BTC', 'USDT', '0.01', '0.00001'),
  market('ETH', 'USDT', '0.01', '0.0001'),
  market('SOL', 'USDT', '0.01', '0.001'),
  market('BNB', 'USDT', '0.01', '0.001'),
  market('XRP', 'USDT', '0.0001', '1'),
  market('DOGE', 'USDT', '0.00001', '1'),
  market('LINK', 'USDT', '0.001', '0.01'),
  market('USDC', 'USDT', '0.0001', '1'),
  market('BTC', 'USDC', '0.01', '0.00001'),
  market('ETH', 'BTC', '0.00001', '0.0001', '0.0001'),
]

/** The market called `BTCUSDT` or `BTC/USDT`. */
export const findMarket = (name: string): Market | undefined => MARKETS.find(({ id }) => id === name.replace('/', ''))
