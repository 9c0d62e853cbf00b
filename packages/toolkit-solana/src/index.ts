import { type SolanaOptions, toSettings } from './options.ts'
import { readTools, type SolanaReadTools } from './read/tools.ts'
import type { SolanaCheck } from './results.ts'
import { type SolanaWalletTools, walletTools } from './wallet-tools.ts'

export type { Signer } from './options.ts'
export type { Portfolio, Quote, Swapped, TokenInfo, TransactionInfo, TransactionResult } from './results.ts'
export type { SolanaCheck, SolanaOptions, SolanaReadTools, SolanaWalletTools }

/**
 * Tools for Solana. They only read until `wallet` is given. Nothing loads or connects before the first call.
 * Tokens are spent from the wallet's associated accounts, and one with a transfer hook cannot be sent or swapped. The
 * mint of wrapped SOL means SOL, and swapping "all" of it keeps 0.01 for fees.
 *
 * @example
 * const solana = solanaToolkit({ wallet: { file: 'id.json' } })
 * await runtime.call(solana.swap, { tokenIn: 'USDC', tokenOut: 'SOL', amount: '5' })
 */
export function solanaToolkit(
  options: SolanaOptions & Required<Pick<SolanaOptions, 'wallet'>>,
): SolanaReadTools & SolanaWalletTools
export function solanaToolkit(options?: SolanaOptions): SolanaReadTools & Partial<SolanaWalletTools>
export function solanaToolkit(options: SolanaOptions = {}): SolanaReadTools & Partial<SolanaWalletTools> {
  const settings = toSettings(options)
  return { ...readTools(settings), ...(settings.wallet !== undefined && walletTools(settings)) }
}

/**
 * Tries the RPC, its history, the SOL feed, Jupiter and the wallet's key. It only reads.
 *
 * @example
 * for (const { name, status, detail } of await checkSolana()) console.log(name, status, detail)
 */
export async function checkSolana(options: SolanaOptions = {}): Promise<SolanaCheck[]> {
  const settings = toSettings(options)
  return (await import('./check-node.ts')).checkNode(settings)
}

declare module '@capstan/core' {
  interface KnownTools {
    sol_get_balance: SolanaReadTools['getBalance']
    sol_get_portfolio: SolanaReadTools['getPortfolio']
    sol_get_token: SolanaReadTools['getToken']
    sol_get_transaction: SolanaReadTools['getTransaction']
    sol_get_quote: SolanaReadTools['getQuote']
    sol_transfer: SolanaWalletTools['transfer']
    sol_swap: SolanaWalletTools['swap']
  }
}
