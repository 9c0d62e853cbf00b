import {
  type Action,
  type ActionOptions,
  defineAction,
  type Schema,
  type SchemaInput,
  type SchemaOutput,
} from '@capstan/core'
import type { Networks } from '../network/context.ts'
import { modeOf } from '../network/network.ts'
import type { Plan, Signed, TransactionKind, TransactionResult } from './plan.ts'
import type { FallbackPrice } from './valuation.ts'

/** Options of {@link defineTransaction}. */
export interface TransactionOptions<Input extends Schema, Detail, Extra>
  extends Pick<ActionOptions<Input, Plan<NoInfer<Detail>>, TransactionResult & NoInfer<Extra>, Signed[]>, 'restate'> {
  /** The tool's name. */
  name: string
  /** What a model is told of it. */
  description: string
  /** It should have the argument `chain: networks.chainInput`. */
  input: Input
  /** Called on first use, so that defining a tool does not load viem. */
  load(): Promise<TransactionKind<SchemaOutput<Input>, Detail, Extra>>
  /** Prices a position in a token that has no feed. */
  fallbackPrice?: FallbackPrice
}

/** An action that sends transactions. */
export type Sends<Args, Extra> = Action<Args & { chain?: string }, TransactionResult & Extra>

/**
 * Defines an action on the wallet: simulated and valued, signed once, committed, and only then broadcast. The native
 * value of its steps always counts as spending.
 *
 * @example
 * const networks = createNetworks({ chains: { base: {} }, wallet: process.env.PRIVATE_KEY })
 * const tip = defineTransaction(networks, {
 *   name: 'tip_author',
 *   description: 'Tips the author, in ETH.',
 *   input: z.object({ amount: amountInput, chain: networks.chainInput }),
 *   load: async () => ({
 *     async draft({ amount }) {
 *       const to = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8'
 *       const value = String(parseAmount(amount, { symbol: 'ETH', decimals: 18 }))
 *       return { summary: `Tip ${amount} ETH.`, recipient: to, steps: [{ to, data: '0x', value, gas: '21000' }], detail: {} }
 *     },
 *     describe: () => ({}),
 *   }),
 * })
 * await runtime.call(tip, { amount: '0.001' })
 */
export function defineTransaction<Input extends Schema, Detail, Extra>(
  networks: Networks,
  options: TransactionOptions<Input, Detail, Extra>,
): Action<SchemaInput<Input>, TransactionResult & Extra> {
  const { load, fallbackPrice: fallback, ...description } = options
  const wallet = () => import('./wallet.ts')
  const valuation = () => import('./valuation.ts')
  return defineAction<Input, Plan<Detail>, TransactionResult & Extra, Signed[]>({
    ...description,
    sendWithinMs: 120_000,
    mode: networks.mode,
    prepare: async (args, ctx) => (await wallet()).prepare({ networks, kind: await load() }, args, ctx),
    scope: async (plan, ctx) => (await wallet()).scopeOf(networks, plan.chain, ctx.user),
    execute: async (plan, ctx) => (await wallet()).execute({ networks, kind: await load() }, plan, ctx),
    reconcile: async (plan, ctx) => (await wallet()).reconcile({ networks, kind: await load() }, plan, ctx),
    revalue: async (plan, ctx) => (await valuation()).revalue(networks, plan, ctx),
    async appraise(query, ctx) {
      const network = networks.all.find(({ name }) => name === query.venue)
      if (!network || query.mode !== modeOf(network)) return undefined
      return (await valuation()).appraise({ networks, fallback }, query, ctx)
    },
  })
}
