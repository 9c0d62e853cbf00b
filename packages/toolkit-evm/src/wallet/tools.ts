import { defineTool, type Tool } from '@capstan/core'
import { z } from 'zod'
import { accountInput, amountInput, amountOrAllInput, hashInput, tokenInput } from '../asset/inputs.ts'
import type { Networks } from '../network/context.ts'
import type { getWallet } from '../read/get-portfolio.ts'
import type { TokenAmount } from '../read/tokens.ts'
import type { Allowed } from './allowance.ts'
import { defineTransaction, type Sends } from './define-transaction.ts'
import type { Replacement } from './replace.ts'
import type { Transferred } from './transfer.ts'

/** The tools that a wallet adds. */
export type PaymentTools = {
  getWallet: Tool<{ chains?: string[] }, Awaited<ReturnType<typeof getWallet>>>
  transfer: Sends<{ to: string; amount: string; token?: string }, Transferred>
  approve: Sends<{ token: string; spender: string; amount: string }, Allowed>
  revoke: Sends<{ token: string; spender: string }, Allowed>
  wrap: Sends<{ amount: string }, TokenAmount>
  unwrap: Sends<{ amount: string }, TokenAmount>
  speedUp: Sends<{ hash: string }, Replacement>
  cancel: Sends<{ hash: string }, Replacement>
}

/** Describes the wallet's tools. Their code loads when one is first called. */
export function walletTools(networks: Networks): PaymentTools {
  const chain = networks.chainInput
  return {
    getWallet: defineTool({
      name: 'evm_get_wallet',
      description: "The user's own on-chain wallet: its address, its balances and its named contacts.",
      input: z.object({ chains: z.array(chain.unwrap()).min(1).optional().describe('Default: all.') }),
      readOnly: true,
      execute: async (args, ctx) => (await import('../read/reads.ts')).getWallet(networks, args, ctx),
    }),
    transfer: defineTransaction(networks, {
      name: 'evm_transfer',
      description:
        'Sends the native coin (ETH) or an ERC-20 token from the wallet to pay someone. Never repeat a pending transfer.',
      input: z.object({ to: accountInput(), amount: amountOrAllInput, token: tokenInput.optional(), chain }),
      load: async () => (await import('./transfer.ts')).transfer,
      restate({ outflow: [sent] }, { amount, token: address }) {
        return sent && { purpose: { kind: 'transfer', gives: { asset: sent.asset, address, amount } } }
      },
    }),
    approve: defineTransaction(networks, {
      name: 'evm_approve_token',
      description: 'Sets an ERC-20 allowance, so that a spender can take an exact amount. A swap sets its own.',
      input: z.object({ token: tokenInput, spender: accountInput(), amount: amountInput, chain }),
      load: async () => (await import('./allowance.ts')).approve,
    }),
    revoke: defineTransaction(networks, {
      name: 'evm_revoke_allowance',
      description: "Revokes a spender's approval to take an ERC-20 token from the wallet.",
      input: z.object({ token: tokenInput, spender: accountInput(), chain }),
      load: async () => (await import('./allowance.ts')).revoke,
    }),
    wrap: defineTransaction(networks, {
      name: 'evm_wrap_native',
      description: 'Wraps the native coin one for one: ETH into WETH.',
      input: z.object({ amount: amountOrAllInput, chain }),
      load: async () => (await import('./wrap.ts')).wrap,
    }),
    unwrap: defineTransaction(networks, {
      name: 'evm_unwrap_native',
      description: 'Unwraps the wrapped coin one for one: WETH into ETH.',
      input: z.object({ amount: amountOrAllInput, chain }),
      load: async () => (await import('./wrap.ts')).unwrap,
    }),
    speedUp: defineTransaction(networks, {
      name: 'evm_speed_up_transaction',
      description:
        'Speeds up a stuck pending transaction with higher fees at the same nonce. A person must approve it.',
      input: z.object({ hash: hashInput(), chain }),
      load: async () => (await import('./replace.ts')).speedUp,
    }),
    cancel: defineTransaction(networks, {
      name: 'evm_cancel_transaction',
      description: 'Cancels a stuck pending transaction by replacing it with an empty one. A person must approve it.',
      input: z.object({ hash: hashInput(), chain }),
      load: async () => (await import('./replace.ts')).cancel,
    }),
  }
}
