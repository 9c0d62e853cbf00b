import { defineTool, type Tool } from '@capstan/core'
import { z } from 'zod'
import { amountInput, ownAccountInput, tokenInput } from '../inputs.ts'
import type { Settings } from '../options.ts'
import type { Balance, Portfolio, Quote, QuoteArgs, TokenInfo, TransactionInfo } from '../results.ts'

/** The tools that only read. */
export type SolanaReadTools = {
  getBalance: Tool<{ address?: string; token?: string }, Balance>
  getPortfolio: Tool<{ address?: string; tokens?: string[] }, Portfolio>
  getToken: Tool<{ token: string }, TokenInfo>
  getTransaction: Tool<{ hash: string }, TransactionInfo>
  getQuote: Tool<QuoteArgs, Quote>
}

/** Describes the reads. Their code, and `@solana/kit` with it, loads when one is first called. */
export function readTools(settings: Settings): SolanaReadTools {
  function tool<Key extends keyof SolanaReadTools>(
    key: Key,
    { input, ...described }: { name: string; description: string; input: z.ZodRawShape },
  ): SolanaReadTools[Key] {
    return defineTool({
      ...described,
      input: z.object(input),
      readOnly: true,
      async execute(args, { signal, user }) {
        const reads = await import('./reads.ts')
        return reads[key](await reads.connect(settings, signal), args as never, user)
      },
    }) as SolanaReadTools[Key]
  }

  return {
    getBalance: tool('getBalance', {
      name: 'sol_get_balance',
      description: 'Balance of a Solana address: SOL, or with token, USDC or any other SPL token.',
      input: { address: ownAccountInput, token: tokenInput.optional() },
    }),
    getPortfolio: tool('getPortfolio', {
      name: 'sol_get_portfolio',
      description: 'All holdings of a Solana address, SOL and SPL tokens, with their USD value.',
      input: {
        address: ownAccountInput,
        tokens: z.array(tokenInput).max(150).optional().describe('Only these, beside SOL. Default: all.'),
      },
    }),
    getToken: tool('getToken', {
      name: 'sol_get_token',
      description: "A Solana token's mint, decimals, supply, authorities and dangerous Token-2022 extensions.",
      input: { token: tokenInput },
    }),
    getTransaction: tool('getTransaction', {
      name: 'sol_get_transaction',
      description: 'A Solana transaction by signature: its status (confirmed or failed), fee and transfers.',
      input: { hash: z.string().max(100).describe("The transaction's signature, in base58.") },
    }),
    getQuote: tool('getQuote', {
      name: 'sol_get_quote',
      description: 'Quotes a swap on Solana through Jupiter without sending it: what an amount of tokenIn buys.',
      input: { tokenIn: tokenInput, tokenOut: tokenInput, amount: amountInput },
    }),
  }
}
