import { suggest } from '@capstan/core'
import { invalid } from './network.ts'
import type { ChainOptions, EvmOptions } from './options.ts'

const TOOLKIT_KEYS: (keyof EvmOptions)[] = ['chains', 'wallet', 'contacts', 'waitMs', 'offchainNames']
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
  'confirmations',
  'simulated',
]

/** Refuses a misspelt option, since its default may be a live chain, a public RPC or a looser limit. */
export function refuseUnknown(options: EvmOptions): void {
  requireKnown(options, [...TOOLKIT_KEYS, ...SWAP_KEYS], '')
  for (const [name, chain] of Object.entries(options.chains ?? {})) {
    requireKnown(chain ?? {}, CHAIN_KEYS, `chains.${name}.`)
  }
}

function requireKnown(options: object, keys: string[], where: string): void {
  const unknown = Object.keys(options).find((key) => !keys.includes(key))
  if (unknown !== undefined) throw invalid(`There is no option "${where}${unknown}".`, suggest(unknown, keys))
}
