import { type Action, defineAction, type Schema, type SchemaInput, type SchemaOutput } from '@capstan/core'
import { z } from 'zod'
import { accountInput, amountInput, amountOrAllInput, tokenInput } from './inputs.ts'
import { modeOf, VENUE } from './label.ts'
import type { Settings } from './options.ts'
import type { SwapArgs, Swapped, TransactionResult, TransferArgs, Transferred } from './results.ts'
import type { Draft, Drafting, Signed } from './wallet/plan.ts'
import { fromStored, type StoredPlan } from './wallet/stored-plan.ts'

/** The tools that a wallet adds. */
export type SolanaWalletTools = {
  transfer: Action<TransferArgs, TransactionResult & Transferred>
  swap: Action<SwapArgs, TransactionResult & Swapped>
}

interface TransactionOptions<Input extends Schema, Shown> {
  name: string
  description: string
  input: Input
  draft(drafting: Drafting, args: SchemaOutput<Input>): Promise<Draft<Shown>>
}

/** Describes the wallet's tools. Their code loads when one is first called. */
export function walletTools(settings: Settings): SolanaWalletTools {
  const slippageBps = z.number().int().min(0).max(settings.maxSlippageBps).optional()
  return {
    transfer: defineTransaction(settings, {
      name: 'sol_transfer',
      description: 'Sends SOL or an SPL token from the Solana wallet to pay someone.',
      input: z.object({ to: accountInput, amount: amountOrAllInput, token: tokenInput.optional() }),
      draft: async (drafting, args) => (await import('./wallet/transfer.ts')).draftTransfer(drafting, args),
    }),
    swap: defineTransaction(settings, {
      name: 'sol_swap',
      description: 'Swaps an exact amount of tokenIn from the Solana wallet for tokenOut, through Jupiter.',
      input: z.object({
        tokenIn: tokenInput,
        tokenOut: tokenInput,
        amount: amountOrAllInput,
        slippageBps: slippageBps.describe(
          'How far under the quote the output may fall, in hundredths of a percent. Default 50, or the maximum if lower.',
        ),
        minAmountOut: amountInput.optional().describe('A stricter minimum output, in whole units of tokenOut.'),
      }),
      draft: async (drafting, args) => (await import('./swap/swap.ts')).draftSwap(drafting, args),
    }),
  }
}

function defineTransaction<Input extends Schema, Shown extends object>(
  settings: Settings,
  { draft, ...described }: TransactionOptions<Input, Shown>,
): Action<SchemaInput<Input>, TransactionResult & Shown> {
  const wallet = () => import('./wallet/wallet.ts')
  const mode = modeOf(settings)
  return defineAction<Input, StoredPlan<Shown>, TransactionResult & Shown, Signed>({
    ...described,
    mode,
    sendWithinMs: 60_000,
    prepare: async (args, ctx) => (await wallet()).prepare(settings, (drafting) => draft(drafting, args), ctx),
    scope: async (_plan, ctx) => (await wallet()).scopeOf(settings, ctx.user),
    execute: async (plan, ctx) => (await wallet()).execute(settings, fromStored(plan), ctx),
    reconcile: async (plan, ctx) => (await wallet()).reconcile(settings, fromStored(plan), ctx),
    revalue: async (plan, ctx) => (await wallet()).revalue(settings, fromStored(plan), ctx),
    async appraise(query, ctx) {
      if (query.venue !== VENUE || query.mode !== mode) return undefined
      return (await wallet()).appraise(settings, query, ctx)
    },
  })
}
