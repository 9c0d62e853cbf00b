import { type Action, defineTool, type Tool } from '@capstan/core'
import type { EvmOptions, TransactionResult } from '@capstan/toolkit-evm'
import {
  amountInput,
  amountOrAllInput,
  createNetworks,
  defineTransaction,
  toAsset,
  tokenInput,
} from '@capstan/toolkit-evm/define'
import { z } from 'zod'
import type { PoolPrice } from './get-pool-price.ts'
import type { Quote } from './get-quote.ts'
import { type SwapLimits, swapLimits } from './swap/limits.ts'
import type { SwapArgs, Swapped } from './swap/swap.ts'

export type { PoolPrice, Quote, Swapped }

/** Options of {@link dexToolkit}: those of `evmToolkit`, and the limits of a swap. */
export interface DexOptions extends EvmOptions, Partial<SwapLimits> {}

/** The tools that only read. */
export type DexReadTools = {
  getPoolPrice: Tool<{ base: string; quote: string; chain?: string }, PoolPrice>
  getQuote: Tool<{ tokenIn: string; tokenOut: string; amount: string; chain?: string }, Quote>
}

/** The tool that a wallet adds. */
export type DexWalletTools = { swap: Action<SwapArgs & { chain?: string }, TransactionResult & Swapped> }

/**
 * Uniswap v2 and v3. It only reads until `wallet` is given, and shares that wallet's nonces with `evmToolkit`. The
 * routes tried are the v2 pool, the four v3 fee tiers, and two hops of one version through the wrapped coin, WETH, USDC
 * or USDT. The largest output after gas wins, and an order is never split. A token's fee on transfer must fit within
 * the slippage, and such a token cannot be sold into a v3 pool.
 *
 * @example
 * declare const privateKey: string
 *
 * const dex = dexToolkit({ chains: { base: {} }, wallet: privateKey, maxSlippageBps: 30 })
 * await runtime.call(dex.swap, { tokenIn: 'USDC', tokenOut: 'ETH', amount: '100' })
 */
export function dexToolkit(options: DexOptions & Required<Pick<DexOptions, 'wallet'>>): DexReadTools & DexWalletTools
export function dexToolkit(options?: DexOptions): DexReadTools & Partial<DexWalletTools>
export function dexToolkit(options: DexOptions = {}): DexReadTools & Partial<DexWalletTools> {
  const networks = createNetworks(options)
  const limits = swapLimits(options)
  const chain = networks.chainInput
  const trade = { tokenIn: tokenInput, tokenOut: tokenInput, amount: amountInput, chain }
  const reads: DexReadTools = {
    getPoolPrice: defineTool({
      name: 'dex_get_pool_price',
      description:
        'The mid price of a token pair in its Uniswap v2 and v3 liquidity pools: units of quote for one base.',
      input: z.object({ base: tokenInput, quote: tokenInput, chain }),
      readOnly: true,
      async execute(args, { signal }) {
        const { getPoolPrice } = await import('./get-pool-price.ts')
        return networks.use(args.chain, signal, (connection) => getPoolPrice(connection, args))
      },
    }),
    getQuote: defineTool({
      name: 'dex_get_quote',
      description:
        'Quotes a swap on Uniswap without sending it: what an amount of tokenIn buys by the best route, with price impact.',
      input: z.object(trade),
      readOnly: true,
      async execute(args, { signal }) {
        const { getQuote } = await import('./get-quote.ts')
        return networks.use(args.chain, signal, (connection) => getQuote(connection, args))
      },
    }),
  }
  if (options.wallet === undefined) return reads
  const swap = defineTransaction(networks, {
    name: 'dex_swap',
    description:
      'Swaps an exact amount of tokenIn from the wallet for tokenOut on Uniswap. It sets its own allowance. Never repeat a pending swap.',
    input: z.object({
      ...trade,
      amount: amountOrAllInput,
      slippageBps: z
        .number()
        .int()
        .min(0)
        .max(limits.maxSlippageBps)
        .optional()
        .describe(
          'How far under the quote the output may fall, in hundredths of a percent. Default 50, or the maximum if lower.',
        ),
      minAmountOut: amountInput.optional().describe('A stricter minimum output, in whole units of tokenOut.'),
    }),
    load: async () => (await import('./swap/swap.ts')).swap(limits),
    fallbackPrice: async (...args) => (await import('./route/pool-price.ts')).poolPriceUsd(...args),
    restate({ detail }, { amountIn, amountOut }) {
      const gets = toAsset(detail.tokenOut)
      const purpose = { kind: 'trade', gives: { ...toAsset(detail.tokenIn), amount: amountIn }, gets } as const
      return { purpose, ...(amountOut && { received: [{ asset: gets.asset, amount: amountOut }] }) }
    },
  })
  return { ...reads, swap }
}

declare module '@capstan/core' {
  interface KnownTools {
    dex_get_pool_price: DexReadTools['getPoolPrice']
    dex_get_quote: DexReadTools['getQuote']
    dex_swap: DexWalletTools['swap']
  }
}
