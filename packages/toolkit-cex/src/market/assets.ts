/** Assets that count as one US dollar each, in the order in which a bare symbol picks its market. */
export const DOLLARS: readonly string[] = ['USDT', 'USD', 'USDC', 'FDUSD', 'DAI']

const CODES = new Map(
  Object.entries({
    BITCOIN: 'BTC',
    XBT: 'BTC',
    ETHEREUM: 'ETH',
    ETHER: 'ETH',
    SOLANA: 'SOL',
    RIPPLE: 'XRP',
    DOGECOIN: 'DOGE',
    CARDANO: 'ADA',
    LITECOIN: 'LTC',
    POLKADOT: 'DOT',
    CHAINLINK: 'LINK',
    AVALANCHE: 'AVAX',
    POLYGON: 'POL',
    TRON: 'TRX',
    STELLAR: 'XLM',
    MONERO: 'XMR',
    UNISWAP: 'UNI',
    ARBITRUM: 'ARB',
    OPTIMISM: 'OP',
    COSMOS: 'ATOM',
    TONCOIN: 'TON',
    HYPERLIQUID: 'HYPE',
    ZCASH: 'ZEC',
    TETHER: 'USDT',
    'USD COIN': 'USDC',
    'BINANCE COIN': 'BNB',
    'BITCOIN CASH': 'BCH',
    'ETHEREUM CLASSIC': 'ETC',
    'SHIBA INU': 'SHIB',
    DOLLAR: 'USD',
    DOLLARS: 'USD',
    EURO: 'EUR',
    EUROS: 'EUR',
  }),
)

const NAMES = [...CODES.keys()]

/** The code for an upper-case name such as `BITCOIN`. Any other word comes back as it is. */
export const codeOf = (word: string): string => CODES.get(word) ?? word

/** The other words by which an order may name an asset, and so a limit too. `id` is the exchange's own. */
export function namesOf(code: string, id = code): string[] {
  const codes = DOLLARS.includes(code) ? [code, 'USD'] : [code]
  const names = NAMES.filter((name) => codes.includes(codeOf(name)))
  return [...new Set([...codes, ...names, id, `$${code}`])].filter((name) => name !== code)
}
