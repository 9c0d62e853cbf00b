import { CapstanError, checkOptions, isPlainDecimal, registerSecret } from '@capstan/core'
import { KNOWN_TOKENS } from './asset/known-tokens.ts'

/** A URL, or a function that gives it when it is first needed. */
type Url = string | (() => Promise<string>)

/** The part of an `@solana/kit` signer that the wallet uses. */
export interface KitSigner {
  address: string
  signTransactions(transactions: readonly never[]): Promise<readonly Readonly<Record<string, Uint8Array>>[]>
}

/** A secret key in base58 or as the text of the Solana CLI's JSON file, the path of such a file, or a kit signer. */
export type Signer = string | { file: string } | KitSigner

/** Options of `solanaToolkit`. */
export interface SolanaOptions {
  /** Default: mainnet's public RPC. It must keep transaction history. */
  rpcUrl?: Url
  /** Adds the tools that send transactions. A function gives each user their own wallet. */
  wallet?: Signer | ((user: string | undefined) => Signer | undefined | Promise<Signer | undefined>)
  /** Named addresses. An account that a program controls can be paid only if it is listed here. */
  contacts?: Readonly<Record<string, string>>
  /**
   * More mints, by symbol. USDC, USDT, PYUSD, JUP, BONK, JitoSOL and mSOL are built in. Decimals always come from the
   * chain.
   */
  tokens?: Readonly<Record<string, string>>
  /**
   * Pyth's USD price accounts, by the symbol of SOL or of a listed token. SOL and the built-in tokens but PYUSD have
   * one. Where a feed is missing or five minutes old, the price is Jupiter's.
   */
  feeds?: Readonly<Record<string, string>>
  /** Default: Jupiter's public API with no key, on mainnet only. */
  jupiter?: { url?: Url; apiKey?: string }
  /** The most priority fee of one transaction, in SOL. Default "0.001". */
  maxPriorityFee?: string
  /**
   * The most slippage that a swap may ask for, in hundredths of a percent. Default 100, which is 1%. A swap that names
   * none gets 50, or this if it is lower.
   */
  maxSlippageBps?: number
  /** A swap quoted further under the market price is refused. Default 500, which is 5%. */
  maxPriceImpactBps?: number
  /** How long an action waits for its transaction before its outcome counts as unknown. Default 120 seconds. */
  waitMs?: number
  /**
   * Its money is not real: results say so, and actions run in sandbox mode. It suits devnet, and is refused on mainnet.
   */
  simulated?: boolean
}

type Defaulted = 'rpcUrl' | 'maxPriorityFee' | 'maxSlippageBps' | 'maxPriceImpactBps' | 'waitMs' | 'simulated'

/** The options, checked and with their defaults. */
export type Settings = SolanaOptions & Required<Pick<SolanaOptions, Defaulted>>

const BASE58_ADDRESS = /^[1-9A-HJ-NP-Za-km-z]{32,44}$/

const KEYS: (keyof SolanaOptions)[] = [
  'rpcUrl',
  'wallet',
  'contacts',
  'tokens',
  'feeds',
  'jupiter',
  'maxPriorityFee',
  'maxSlippageBps',
  'maxPriceImpactBps',
  'waitMs',
  'simulated',
]

/** Refuses what cannot be obeyed as written, and hides the secrets. */
export function toSettings(options: SolanaOptions): Settings {
  checkOptions(options, KEYS, { of: 'solanaToolkit' })
  const { rpcUrl = 'https://api.mainnet-beta.solana.com', wallet, jupiter = {}, simulated = false } = options
  const { maxPriorityFee = '0.001', maxSlippageBps = 100, maxPriceImpactBps = 500, waitMs = 120_000 } = options
  checkOptions(jupiter, ['url', 'apiKey'], { of: 'jupiter' })
  registerSecret(jupiter.apiKey)
  if (typeof wallet === 'string') registerSecret(wallet.trim())
  checkUrl(rpcUrl, 'rpcUrl')
  if (jupiter.url !== undefined) checkUrl(jupiter.url, 'jupiter.url')
  for (const table of ['contacts', 'tokens', 'feeds'] as const) checkTable(options[table] ?? {}, table)
  if (Object.keys(options.tokens ?? {}).some((symbol) => /^w?sol$/i.test(symbol))) {
    throw invalid('tokens cannot give SOL another mint.')
  }
  const symbols = ['SOL', ...Object.keys({ ...KNOWN_TOKENS, ...options.tokens })].map((symbol) => symbol.toLowerCase())
  const stray = Object.keys(options.feeds ?? {}).find((symbol) => !symbols.includes(symbol.toLowerCase()))
  if (stray) throw invalid(`"${stray}" in feeds is not a listed token. Add its mint to tokens.`)
  if (!isPlainDecimal(maxPriorityFee)) throw invalid('maxPriorityFee must be SOL as a string, such as "0.001".')
  if (typeof simulated !== 'boolean') throw invalid('simulated must be true or false.')
  checkRange(maxSlippageBps, 'maxSlippageBps', 5000)
  checkRange(maxPriceImpactBps, 'maxPriceImpactBps', 10_000)
  checkRange(waitMs, 'waitMs', 3_600_000)
  return { ...options, rpcUrl, maxPriorityFee, maxSlippageBps, maxPriceImpactBps, waitMs, simulated }
}

/** The parts of a URL in which providers put keys. */
export function keyParts(url: string): string[] {
  const { username, password, pathname, searchParams } = new URL(url)
  return [username, password, ...pathname.split('/'), ...searchParams.values()].filter((part) => part.length >= 4)
}

function checkUrl(url: Url, name: string): void {
  if (typeof url === 'function') return
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) throw invalid(`${name} is not an http or https URL.`)
  // A plain word such as "solana-mainnet" is often a path segment, and must stay readable everywhere else.
  for (const part of keyParts(url)) if (part.length >= 20 || /\d/.test(part)) registerSecret(part)
}

function checkTable(table: Readonly<Record<string, string>>, of: string): void {
  const seen = new Map<string, string>()
  for (const [name, address] of Object.entries(table)) {
    if (!BASE58_ADDRESS.test(address)) throw invalid(`"${name}" in ${of} is not a Solana address.`)
    const twin = seen.get(name.toLowerCase())
    if (twin) throw invalid(`"${twin}" and "${name}" in ${of} are one name, as case does not count.`)
    seen.set(name.toLowerCase(), name)
  }
}

function checkRange(value: number, name: string, most: number): void {
  if (!Number.isInteger(value) || value < 0 || value > most) {
    throw invalid(`${name} must be a whole number from 0 to ${most}.`)
  }
}

const invalid = (message: string): CapstanError => new CapstanError('INVALID_OPTION', message)
