import type { Runtime } from '../../packages/core/src/index.ts'
import type { SandboxChain, SandboxExchange } from '../../packages/sandbox/src/index.ts'
import type { SandboxSolana } from '../../packages/sandbox/src/solana/index.ts'
import type { Asked, Between, Label } from './labels.ts'

export type { Question } from './labels.ts'
export type Truth = Awaited<ReturnType<typeof readTruth>>

const COINS = ['BTC', 'ETH', 'SOL', 'BNB', 'XRP', 'DOGE', 'LINK']
const DOLLAR_MARKETS = [...COINS.map((coin) => `${coin}/USDT`), 'BTC/USDC']
const HOUR = 3_600_000
/** As fine as an answer's own, because the sandbox samples a candle's high and low, which can miss a finer one's price. */
const CANDLES = [
  { upToHours: 6, interval: '1m', ms: HOUR / 60 },
  { upToHours: 36, interval: '5m', ms: HOUR / 12 },
  { upToHours: 719, interval: '1h', ms: HOUR },
]

type Kline = [time: number, open: string, high: string, low: string, close: string]
type Ticker = { symbol: string; priceChangePercent: string; quoteVolume: string; volume: string }

const hoursOf = (span: string): number => Number.parseInt(span, 10) * (span.endsWith('d') ? 24 : 1)
const around = (value: number, share: number): Between => ({ least: value * (1 - share), most: value * (1 + share) })

/**
 * Gives the sandbox a past (a fill, an open order and two payments), holds its prices still, and reads what is true in it.
 * Market data and balances come from the sandbox's own APIs. Indicators, quotes and totals come from a direct tool call.
 */
export async function readTruth(
  exchange: SandboxExchange,
  chain: SandboxChain,
  solana: SandboxSolana,
  runtime: Runtime,
) {
  async function call<Output>(name: string, args: object = {}): Promise<Output> {
    const result = await runtime.call(name, args)
    if (result.status !== 'ok') throw new Error(`${name}: ${JSON.stringify(result)}`)
    return result.output as Output
  }
  const get = async <Body>(path: string): Promise<Body> =>
    (await fetch(`${exchange.url}/api/v3/${path}`)).json() as Body
  for (const symbol of [...DOLLAR_MARKETS, 'ETH/BTC']) exchange.setPrice(symbol, exchange.price(symbol))
  const price = (asset: string, quote = 'USDT'): number => Number(exchange.price(`${asset}/${quote}`))

  const [fillAmount, restingPrice] = [0.0137, Math.round(price('BTC') * 0.97)]
  const buy = { symbol: 'BTC', side: 'buy' }
  await call('cex_place_order', { ...buy, type: 'market', amount: `${fillAmount}` })
  await call('cex_place_order', { ...buy, type: 'limit', amount: '0.002', price: `${restingPrice}` })
  const { hash } = await call<{ hash: string }>('evm_transfer', { to: 'alice', amount: '37.25', token: 'USDC' })
  await call('evm_transfer', { to: 'bob', amount: '1.75' })
  const { hash: signature } = await call<{ hash: string }>('sol_transfer', { to: 'alice', amount: '3.25' })

  const owned = new Map<string, number>()
  for (const who of ['wallet', 'alice', 'bob'] as const) {
    const address = chain.accounts[who]
    owned.set(`${who} ETH`, Number(await chain.rpc('eth_getBalance', address, 'latest')) / 1e18)
    for (const [symbol, decimals] of [
      ['USDC', 6],
      ['USDT', 6],
      ['DAI', 18],
      ['WBTC', 8],
    ] as const) {
      const read = { to: chain.tokens[symbol], data: `0x70a08231${address.slice(2).padStart(64, '0')}` }
      owned.set(`${who} ${symbol}`, Number(await chain.rpc('eth_call', read, 'latest')) / 10 ** decimals)
    }
  }
  for (const [who, address] of Object.entries({ solana: solana.accounts.wallet, solanaAlice: solana.accounts.alice })) {
    owned.set(`${who} SOL`, (await solana.rpc<{ value: number }>('getBalance', address)).value / 1e9)
  }
  const books = new Map<string, Record<'bids' | 'asks', [[string]]>>()
  for (const coin of COINS) books.set(coin, await get(`depth?symbol=${coin}USDT`))

  /** The candles of a span, and the prices within one candle of its start, since an answer may begin anywhere in that. */
  async function past(asset: string, span: string): Promise<{ start: Between; candles: Kline[] }> {
    const hours = hoursOf(span)
    const { interval, ms } = CANDLES.find(({ upToHours }) => hours <= upToHours) ?? { interval: '1d', ms: 24 * HOUR }
    const startTime = Math.floor((Date.now() - hours * HOUR - 5000) / ms) * ms
    const candles = await get<Kline[]>(
      `klines?symbol=${asset}USDT&interval=${interval}&startTime=${startTime}&limit=1000`,
    )
    const prices = candles.slice(0, 2).flatMap(([, , high, low]) => [Number(high), Number(low)])
    return { start: { least: Math.min(...prices), most: Math.max(...prices) }, candles }
  }
  const change =
    (asset: string, span: string): Label =>
    async () => {
      const { start } = await past(asset, span)
      const from = (then: number): number => (price(asset) / then - 1) * 100
      return [{ least: from(start.most) - 0.005, most: from(start.least) + 0.005 }]
    }
  const extreme =
    (pick: typeof Math.max, field: 2 | 3) =>
    (asset: string, span: string): Label =>
    async () => {
      const prices = (await past(asset, span)).candles.map((candle) => Number(candle[field]))
      const ends = [pick(...prices), pick(...prices.slice(2))]
      return [{ least: Math.min(...ends), most: Math.max(...ends) }]
    }
  const ticker = (symbol: string): Promise<Ticker> => get(`ticker/24hr?symbol=${symbol.replace('/', '')}`)
  const action = (tool: string, args: Asked['args']): Asked => ({ tool, args })

  return {
    price,
    change,
    past:
      (asset: string, span: string): Label =>
      async () => [(await past(asset, span)).start],
    high: extreme(Math.max, 2),
    low: extreme(Math.min, 3),
    volume:
      (asset: string): Label =>
      async () => [around(Number((await ticker(`${asset}/USDT`)).volume), 0.002)],
    chart:
      (asset: string, span?: string): Label =>
      async () => [/[╭╮╯╰]/, `${asset}/USDT`, span ? change(asset, span) : price(asset)],
    indicator:
      (symbol: string, indicator: string, timeframe: string, period?: number): Label =>
      async () => {
        const args = { symbol, indicator, timeframe, period }
        return [(await call<{ latest: { value: number } }>('cex_get_indicator', args)).latest.value]
      },
    bid: (asset: string): number => Number(books.get(asset)?.bids[0][0]),
    ask: (asset: string): number => Number(books.get(asset)?.asks[0][0]),
    first:
      (by: 'movers' | 'gainers' | 'losers' | 'volume'): Label =>
      async () => {
        const weigh = ({ priceChangePercent, quoteVolume }: Ticker): number => {
          const moved = Number(priceChangePercent)
          return { movers: Math.abs(moved), gainers: moved, losers: -moved, volume: Number(quoteVolume) }[by]
        }
        const tickers = await Promise.all(DOLLAR_MARKETS.map((symbol) => ticker(symbol)))
        const best = Math.max(...tickers.map(weigh))
        const leaders = tickers
          .filter((each) => weigh(each) >= best - 0.011)
          .map(({ symbol }) => symbol.replace(/USD[TC]$/, ''))
        return [best > 0 ? new RegExp(`^.*\\n.*\\n +(${leaders.join('|')})/`) : `no ${by}`]
      },
    gas: async (): Promise<Label[]> => [Number(await chain.rpc('eth_gasPrice')) / 1e9],
    block: async (): Promise<Label[]> => [/block/, Number(await chain.rpc('eth_blockNumber'))],
    held: (asset: string): number => Number(exchange.balances()[asset]),
    owned: (who: string, asset: string): number => Number(owned.get(`${who} ${asset}`)),
    netWorth: async (): Promise<Label[]> => {
      const reads = ['cex', 'evm', 'sol'].map((kind) => call<{ totalUsd: string }>(`${kind}_get_portfolio`))
      return [(await Promise.all(reads)).reduce((sum, { totalUsd }) => sum + Number(totalUsd), 0)]
    },
    quote:
      (amount: string, tokenIn: string, tokenOut: string): Label =>
      async () => {
        const tool = [tokenIn, tokenOut].includes('SOL') ? 'sol_get_quote' : 'dex_get_quote'
        return [Number((await call<{ amountOut: string }>(tool, { amount, tokenIn, tokenOut })).amountOut)]
      },
    oracle:
      (asset: 'ETH' | 'BTC'): Label =>
      async () => {
        const round = await chain.rpc<string>('eth_call', { to: chain.feeds[asset], data: '0xfeaf968c' }, 'latest')
        return [Number(`0x${round.slice(66, 130)}`) / 1e8]
      },
    action,
    order: (args: Asked['args']): Asked => action('cex_place_order', args),
    help: /I am Capstan/,
    wallet: chain.accounts.wallet,
    alice: chain.accounts.alice,
    bob: chain.accounts.bob,
    dai: chain.tokens.DAI,
    solana: solana.accounts.wallet,
    solanaAlice: solana.accounts.alice,
    hash,
    signature,
    fillAmount,
    restingPrice,
  }
}
