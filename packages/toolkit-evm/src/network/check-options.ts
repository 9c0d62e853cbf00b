import { CapstanError, checkOptions, suggest } from '@capstan/core'
import type { Address } from 'viem'
import type { ChainOptions, Deployed, EvmOptions } from './options.ts'

const TOOLKIT_KEYS: (keyof EvmOptions)[] = [
  'chains',
  'wallet',
  'contacts',
  'waitMs',
  'offchainNames',
  'contracts',
  'lending',
  'x402',
]
// One object may serve both `evmToolkit` and `dexToolkit`.
const SWAP_KEYS = ['maxSlippageBps', 'maxPriceImpactBps', 'deadlineSeconds']
const CHAIN_KEYS: (keyof ChainOptions)[] = [
  'rpcUrl',
  'chain',
  'tokens',
  'feeds',
  'sequencerFeed',
  'wrapped',
  'uniswap',
  'aavePool',
  'confirmations',
  'simulated',
]
const UNISWAP_NEEDS = ['router', 'quoter', 'v3Factory'] as const
const UNISWAP_KEYS = [...UNISWAP_NEEDS, 'v2Factory', 'v2Router']

/** Refuses what cannot be obeyed as written. A default in its place may be a live chain or a looser limit. */
export function checkEvmOptions(options: EvmOptions): void {
  checkOptions(options, [...TOOLKIT_KEYS, ...SWAP_KEYS], { of: 'evmToolkit' })
  const { waitMs = 0, offchainNames, contacts = {}, chains = {} } = options
  if (typeof waitMs !== 'number' || !(waitMs >= 0)) throw invalid('waitMs is not a number of milliseconds.')
  requireSwitch(offchainNames, 'offchainNames')
  requireDistinct(contacts, 'contacts')
  for (const [name, address] of Object.entries(contacts)) requireAddress(address, `The contact "${name}"`)
  for (const [name, chain] of Object.entries(chains)) checkChain(`chains.${name}`, chain ?? {})
}

function checkChain(of: string, chain: ChainOptions): void {
  checkOptions(chain, CHAIN_KEYS, { of })
  const { tokens = {}, feeds = {}, uniswap, wrapped, sequencerFeed, aavePool } = chain
  requireSwitch(chain.simulated, `${of}.simulated`)
  requireDistinct(tokens, `${of}.tokens`)
  requireDistinct(feeds, `${of}.feeds`)
  for (const [symbol, feed] of Object.entries(feeds)) {
    if (typeof feed === 'object')
      checkOptions(feed, ['address', 'maxAgeSeconds', 'quote'], { of: `${of}.feeds.${symbol}` })
  }
  for (const [key, address] of Object.entries({ wrapped, sequencerFeed, aavePool, ...uniswap })) {
    if (address !== undefined) requireAddress(address, `The ${key} of ${of}`)
  }
  if (!uniswap) return
  checkOptions(uniswap, UNISWAP_KEYS, { of: `${of}.uniswap` })
  for (const key of UNISWAP_NEEDS) requireAddress(uniswap[key], `${of}.uniswap.${key}`)
}

/** Refuses two names that differ only in case, as they are matched in any. */
export function requireDistinct(table: object, of: string): void {
  for (const [first, second] of Map.groupBy(Object.keys(table), (name) => name.toLowerCase()).values()) {
    if (second === undefined) continue
    throw invalid(`"${first}" and "${second}" in ${of} are one name, as case does not count.`, 'Rename or remove one.')
  }
}

/** Checks where a listed contract is, and gives the name of its chain. */
export function chainOf(
  all: readonly { name: string }[],
  { chain = all[0]?.name, address }: Deployed,
  of: string,
): string {
  requireAddress(address, `${of}.address`)
  const names = all.map(({ name }) => name)
  if (chain !== undefined && names.includes(chain)) return chain
  throw invalid(`${of} is on "${chain}", which is not among the chains.`, suggest(String(chain), names))
}

/** Refuses anything but true or false: the text "false" would count as true. */
function requireSwitch(value: unknown, what: string): void {
  if (value !== undefined && typeof value !== 'boolean') throw invalid(`${what} must be true or false.`)
}

/** Refuses a configured address of the wrong shape. Its checksum is checked where it is used. */
export function requireAddress(address: Address, what: string): Address {
  if (typeof address === 'string' && /^0x[0-9a-fA-F]{40}$/.test(address)) return address
  throw invalid(`${what} is not an address.`, 'Give 0x and 40 hex digits; in YAML, put them in quotes.')
}

/** An error in the toolkit's options. */
export function invalid(message: string, hint?: string): CapstanError {
  return new CapstanError('INVALID_OPTION', message, { hint })
}
