import type { Where } from './reading.ts'

/** Words, or phrases joined by `_`, from a list that is parted by spaces. */
const phrases = (list: string): string[] => list.split(/\s+/).map((phrase) => phrase.replaceAll('_', ' '))

/** A table from each phrase to the key that it is listed under. */
export function byPhrase<Key extends string>(lists: Record<Key, string>): Map<string, Key> {
  const entries = Object.entries(lists) as [Key, string][]
  return new Map(entries.flatMap(([key, list]) => phrases(list).map((phrase) => [phrase, key] as const)))
}

export const DOLLARS: readonly string[] = ['USD', 'USDT', 'USDC']
export const CURRENCIES: readonly string[] = [...DOLLARS, ...phrases('EUR GBP JPY KRW AUD CAD CHF BRL INR')]

const TICKERS =
  phrases(`BTC ETH SOL XRP BNB DOGE ADA LTC DOT LINK AVAX POL TRX XLM XMR UNI ARB ATOM TON ZEC BCH SHIB DAI
  WETH WBTC MKR PEPE SUI APT JUP BONK WIF HBAR ICP FIL INJ TIA SEI TAO ENA ONDO LDO CRV`)

const NAMES = byPhrase({
  BTC: 'bitcoin bitcoins xbt bitcion bitcon bit_coin 비트코인 比特币',
  ETH: 'ether ethers ethereum etherium etherum ethreum 이더리움 以太坊',
  SOL: 'solana salana',
  XRP: 'ripple',
  BNB: 'binance_coin',
  DOGE: 'dogecoin dogecoins doge_coin',
  ADA: 'cardano',
  LTC: 'litecoin',
  DOT: 'polkadot',
  LINK: 'chainlink',
  AVAX: 'avalanche',
  POL: 'polygon matic',
  TRX: 'tron',
  XLM: 'stellar',
  XMR: 'monero',
  UNI: 'uniswap',
  ARB: 'arbitrum',
  OP: 'optimism',
  JUP: 'jupiter',
  ATOM: 'cosmos',
  TON: 'toncoin',
  HYPE: 'hyperliquid',
  ZEC: 'zcash',
  BCH: 'bitcoin_cash',
  ETC: 'ethereum_classic',
  SHIB: 'shiba shiba_inu',
  WBTC: 'wrapped_bitcoin wrapped_btc',
  WETH: 'wrapped_ether wrapped_eth',
  USDT: 'tether',
  USDC: 'usd_coin',
  USD: '$ dollar dollars us_dollar us_dollars buck bucks',
  EUR: '€ euro euros',
  GBP: '£ pound pounds',
  JPY: 'yen',
})

/** The code of each asset that is known by sight. Any other is taken from its capitals or its place in the question. */
export const ASSETS: ReadonlyMap<string, string> = new Map([
  ...[...TICKERS, ...CURRENCIES].map((code) => [code.toLowerCase(), code] as const),
  ...NAMES,
])

/** Words that stand where an asset would. Some are also tickers, which is why they must not be looked up. */
export const NOT_ASSETS: ReadonlySet<string> = new Set(
  phrases(`them they those these his her their both same other another each some entry fair stock stocks share shares gold
  silver oil tomorrow future next old new action target prediction forecast alert alerts natural save not no dont never
  why will should if when ath nft nfts tvl tax cap may`),
)

const exchanges = phrases('binance okx bybit kraken coinbase kucoin gate bitget upbit')
const chains = phrases('ethereum base arbitrum optimism polygon solana')

/** The exchanges and chains that are known by sight. */
export const PLACES: ReadonlyMap<string, Where> = new Map<string, Where>([
  ...exchanges.map((exchange) => [exchange, { exchange }] as const),
  ...chains.map((chain) => [chain, { chain }] as const),
  ['mainnet', { chain: 'ethereum' }],
  ['ethereum mainnet', { chain: 'ethereum' }],
])
