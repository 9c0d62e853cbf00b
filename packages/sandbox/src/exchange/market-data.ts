import { Decimal, floorTo } from './decimal.ts'
import { MARKETS, type Market } from './markets.ts'
import { integer, limitOf, marketOf, type Params } from './params.ts'
import { levels, noise, priceAt, sizeAt, type World } from './prices.ts'
import { Refusal } from './refusal.ts'

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const DAY = 86_400_000
const FIRST_MONDAY = 4 * DAY
const LISTED_AT = Date.UTC(2018, 0, 1)

function describe({ id, base, quote, tick, step, minCost }: Market): object {
  return {
    symbol: id,
    status: 'TRADING',
    baseAsset: base,
    baseAssetPrecision: 8,
    quoteAsset: quote,
    quotePrecision: 8,
    orderTypes: ['LIMIT', 'MARKET', 'STOP_LOSS', 'STOP_LOSS_LIMIT'],
    isSpotTradingAllowed: true,
    filters: [
      { filterType: 'PRICE_FILTER', minPrice: tick, maxPrice: '10000000', tickSize: tick },
      { filterType: 'LOT_SIZE', minQty: step, maxQty: '90000000', stepSize: step },
      { filterType: 'NOTIONAL', minNotional: minCost, maxNotional: '9000000' },
    ],
  }
}

function candle(world: World, market: Market, start: number, length: number) {
  const at = (part: number): Decimal => priceAt(world, market, Math.min(start + length * part, world.now))
  const [open, close] = [at(0), at(1)]
  const path = [open, at(0.25), at(0.5), at(0.75), close]
  const volume = sizeAt(world, market, start / 1000, length)
  return { open, close, high: Decimal.max(...path), low: Decimal.min(...path), volume }
}

function klines(world: World, params: Params): unknown[] {
  const market = marketOf(params)
  const [, count, unit = ''] = /^([1-9]\d?)([smhdw])$/.exec(params.interval ?? '') ?? []
  const length = Number(count) * (UNIT_MS[unit] ?? Number.NaN)
  if (Number.isNaN(length)) throw new Refusal(-1120, 'Invalid interval.')
  const offset = unit === 'w' ? FIRST_MONDAY : 0
  const startOf = (time: number): number => Math.floor((time - offset) / length) * length + offset
  const limit = limitOf(params)
  const last = startOf(Math.min(integer(params, 'endTime') ?? world.now, world.now))
  const since = Math.max(integer(params, 'startTime') ?? last - (limit - 1) * length, LISTED_AT)
  const rows = []
  for (let start = startOf(since + length - 1); start <= last && rows.length < limit; start += length) {
    const { open, high, low, close, volume } = candle(world, market, start, length)
    rows.push([start, open, high, low, close, volume, start + length - 1, volume.times(close)])
  }
  return rows
}

/** The shares of yesterday's and today's candles that lie in the last 24 hours. */
function rollingVolume(world: World, market: Market): Decimal {
  const passed = world.now % DAY
  const share = (start: number, ms: number): Decimal => sizeAt(world, market, start / 1000, DAY).times(ms / DAY)
  const midnight = world.now - passed
  return floorTo(share(midnight - DAY, DAY - passed).plus(share(midnight, passed)), market.step)
}

function ticker(world: World, market: Market): object {
  const { open, high, low, close } = candle(world, market, world.now - DAY, DAY)
  const volume = rollingVolume(world, market)
  const [bid] = levels(world, market, 'bids')
  const [ask] = levels(world, market, 'asks')
  return {
    symbol: market.id,
    priceChange: close.minus(open),
    priceChangePercent: close.minus(open).div(open).times(100).toFixed(3),
    lastPrice: close,
    bidPrice: bid?.[0],
    bidQty: bid?.[1],
    askPrice: ask?.[0],
    askQty: ask?.[1],
    openPrice: open,
    highPrice: high,
    lowPrice: low,
    volume,
    quoteVolume: volume.times(close),
    openTime: world.now - DAY,
    closeTime: world.now,
  }
}

function depth(world: World, params: Params): object {
  const side = (name: 'bids' | 'asks') => [...levels(world, marketOf(params), name)].slice(0, limitOf(params))
  return { lastUpdateId: world.now, bids: side('bids'), asks: side('asks') }
}

function trades(world: World, params: Params): object[] {
  const market = marketOf(params)
  const length = limitOf(params)
  return Array.from({ length }, (_, index) => {
    const second = Math.floor(world.now / 1000) - length + index + 1
    const price = priceAt(world, market, second * 1000)
    const sold = noise(world.seed, 'side', second) < 0.5
    return { a: second, p: price, q: sizeAt(world, market, second, 500), T: second * 1000, m: sold, M: true }
  })
}

/** The endpoints that need no key, by method and path. */
export const PUBLIC_ROUTES: Record<string, (world: World, params: Params) => unknown> = {
  'GET /api/v3/ping': () => ({}),
  'GET /api/v3/time': ({ now }) => ({ serverTime: now }),
  'GET /api/v3/exchangeInfo': ({ now }) => ({ timezone: 'UTC', serverTime: now, symbols: MARKETS.map(describe) }),
  'GET /api/v3/ticker/24hr': (world, params) =>
    params.symbol ? ticker(world, marketOf(params)) : MARKETS.map((market) => ticker(world, market)),
  'GET /api/v3/depth': depth,
  'GET /api/v3/aggTrades': trades,
  'GET /api/v3/klines': klines,
  // A stock ccxt client also asks for futures, margin pairs and coins when it loads markets. There are none.
  'GET /fapi/v1/exchangeInfo': () => ({ symbols: [] }),
  'GET /dapi/v1/exchangeInfo': () => ({ symbols: [] }),
  'GET /sapi/v1/capital/config/getall': () => [],
  'GET /sapi/v1/margin/allPairs': () => [],
  'GET /sapi/v1/margin/isolated/allPairs': () => [],
}
