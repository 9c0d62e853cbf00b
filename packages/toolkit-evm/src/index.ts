import type { ChainCheck } from './doctor/check-chain.ts'
import { createNetworks } from './network/networks.ts'
import type { EvmOptions } from './network/options.ts'
import { type EvmReadTools, readTools } from './read/tools.ts'
import { type EvmWalletTools, walletTools } from './wallet/tools.ts'

export type { ChainOptions, EvmOptions, FeedOptions, Signer, UniswapAddresses } from './network/options.ts'
export type { Holding, Portfolio } from './read/get-portfolio.ts'
export type { TransactionResult } from './wallet/plan.ts'
export type { ChainCheck, EvmReadTools, EvmWalletTools }

/** Tools for EVM chains. They only read until `wallet` is given. Nothing loads or connects before the first call. */
export function evmToolkit(options: EvmOptions & Required<Pick<EvmOptions, 'wallet'>>): EvmReadTools & EvmWalletTools
export function evmToolkit(options?: EvmOptions): EvmReadTools & Partial<EvmWalletTools>
export function evmToolkit(options: EvmOptions = {}): EvmReadTools & Partial<EvmWalletTools> {
  const networks = createNetworks(options)
  return { ...readTools(networks), ...(options.wallet !== undefined && walletTools(networks)) }
}

/**
 * Tries each chain's RPC, simulation, log range, price feed and routers. It only reads.
 *
 * @example
 * for (const { name, status, detail } of await checkChains({ chains: { base: {} } })) console.log(name, status, detail)
 */
export async function checkChains(options: EvmOptions = {}): Promise<ChainCheck[]> {
  const networks = createNetworks(options)
  const { checkChain } = await import('./doctor/check-chain.ts')
  return (await Promise.all(networks.all.map((network) => checkChain(networks, network)))).flat()
}

declare module '@capstan/core' {
  interface KnownTools {
    evm_get_balance: EvmReadTools['getBalance']
    evm_get_portfolio: EvmReadTools['getPortfolio']
    evm_get_token: EvmReadTools['getToken']
    evm_get_allowance: EvmReadTools['getAllowance']
    evm_get_gas: EvmReadTools['getGas']
    evm_get_block: EvmReadTools['getBlock']
    evm_get_transaction: EvmReadTools['getTransaction']
    evm_get_logs: EvmReadTools['getLogs']
    evm_read_contract: EvmReadTools['readContract']
    evm_resolve_name: EvmReadTools['resolveName']
    evm_lookup_address: EvmReadTools['lookupAddress']
    evm_read_oracle: EvmReadTools['readOracle']
    evm_get_wallet: EvmWalletTools['getWallet']
    evm_transfer: EvmWalletTools['transfer']
    evm_approve_token: EvmWalletTools['approve']
    evm_revoke_allowance: EvmWalletTools['revoke']
    evm_wrap_native: EvmWalletTools['wrap']
    evm_unwrap_native: EvmWalletTools['unwrap']
    evm_speed_up_transaction: EvmWalletTools['speedUp']
    evm_cancel_transaction: EvmWalletTools['cancel']
  }
}
