import { type ContractTools, contractTools } from './contract/tool.ts'
import type { ChainCheck } from './doctor/check-chain.ts'
import { type IncomingTools, incomingTools } from './incoming/tool.ts'
import {
  type LendingReadTools,
  type LendingWalletTools,
  lendingReadTools,
  lendingWalletTools,
} from './lending/tools.ts'
import { createNetworks } from './network/networks.ts'
import type { EvmOptions } from './network/options.ts'
import { type ChainReadTools, readTools } from './read/tools.ts'
import { type PaymentTools, walletTools } from './wallet/tools.ts'
import { type X402Tools, x402Tools } from './x402/tool.ts'

export type { Arrival } from './incoming/arrival.ts'
export type { Lent } from './lending/lent.ts'
export type { LendingPosition } from './lending/reads.ts'
export type {
  ChainOptions,
  ContractOptions,
  EvmOptions,
  FeedOptions,
  LendingOptions,
  PaidHostOptions,
  Signer,
  UniswapAddresses,
} from './network/options.ts'
export type { Holding, Portfolio } from './read/get-portfolio.ts'
export type { TransactionResult } from './wallet/plan.ts'
export type { Fetched } from './x402/plan.ts'
export type { ChainCheck }

/** The tools that only read. */
export type EvmReadTools = ChainReadTools & IncomingTools & LendingReadTools

/** The tools that a wallet adds. */
export type EvmWalletTools = PaymentTools & LendingWalletTools

type With<Key extends keyof EvmOptions> = Required<Pick<EvmOptions, 'wallet' | Key>>

/** The tools that some options give. */
export type EvmTools<Options> = EvmReadTools &
  (Options extends With<never> ? EvmWalletTools : Partial<EvmWalletTools>) &
  (Options extends With<'contracts'> ? ContractTools : Partial<ContractTools>) &
  (Options extends With<'x402'> ? X402Tools : Partial<X402Tools>)

/**
 * Tools for EVM chains. They only read until `wallet` is given. Nothing loads or connects before the first call.
 * Reads made together share one Multicall3 request. Text that a contract chose is cut short, stripped of control
 * characters, and marked `untrusted`.
 *
 * @example
 * declare const privateKey: string
 *
 * const evm = evmToolkit({ chains: { base: {} }, wallet: privateKey })
 * await runtime.call(evm.transfer, { to: 'ann.eth', amount: '5', token: 'USDC' })
 */
export function evmToolkit<Options extends EvmOptions = EvmOptions>(options?: Options): EvmTools<Options>
export function evmToolkit(options: EvmOptions = {}): EvmTools<EvmOptions> {
  const networks = createNetworks(options)
  return {
    ...readTools(networks),
    ...incomingTools(networks),
    ...lendingReadTools(networks),
    ...(options.wallet !== undefined && { ...walletTools(networks), ...lendingWalletTools(networks) }),
    ...contractTools(networks),
    ...x402Tools(networks),
  }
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
    evm_wait_for_transfer: EvmReadTools['waitForTransfer']
    evm_get_wallet: EvmWalletTools['getWallet']
    evm_transfer: EvmWalletTools['transfer']
    evm_approve_token: EvmWalletTools['approve']
    evm_revoke_allowance: EvmWalletTools['revoke']
    evm_wrap_native: EvmWalletTools['wrap']
    evm_unwrap_native: EvmWalletTools['unwrap']
    evm_speed_up_transaction: EvmWalletTools['speedUp']
    evm_cancel_transaction: EvmWalletTools['cancel']
    evm_write_contract: ContractTools['writeContract']
    lend_get_markets: EvmReadTools['getMarkets']
    lend_get_position: EvmReadTools['getPosition']
    lend_supply: EvmWalletTools['supply']
    lend_withdraw: EvmWalletTools['withdraw']
    lend_borrow: EvmWalletTools['borrow']
    lend_repay: EvmWalletTools['repay']
    x402_fetch: X402Tools['fetch']
  }
}
