import { createNetworks } from './network/networks.ts'
import type { EvmOptions } from './network/options.ts'
import { type EvmReadTools, readTools } from './read/tools.ts'
import { type EvmWalletTools, walletTools } from './wallet/tools.ts'

export type { ChainOptions, EvmOptions, FeedOptions, Signer, UniswapAddresses } from './network/options.ts'
export type { Holding, Portfolio } from './read/get-portfolio.ts'
export type { TransactionResult } from './wallet/plan.ts'
export type { EvmReadTools, EvmWalletTools }

/** Tools for EVM chains. They only read until `wallet` is given. Nothing loads or connects before the first call. */
export function evmToolkit(options: EvmOptions & Required<Pick<EvmOptions, 'wallet'>>): EvmReadTools & EvmWalletTools
export function evmToolkit(options?: EvmOptions): EvmReadTools & Partial<EvmWalletTools>
export function evmToolkit(options: EvmOptions = {}): EvmReadTools & Partial<EvmWalletTools> {
  const networks = createNetworks(options)
  return { ...readTools(networks), ...(options.wallet !== undefined && walletTools(networks)) }
}
