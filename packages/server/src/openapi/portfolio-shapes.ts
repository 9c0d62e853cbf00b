import { z } from 'zod'
import { mode, position } from './shapes.ts'

const text = z.string()

/** One exchange account or wallet. */
export const account = z.object({
  name: text,
  kind: z.enum(['exchange', 'wallet']),
  counted: z.boolean().describe('False where its money is real and the mode is not, or the other way round.'),
  totalUsd: text.optional().describe('Absent where it could not be read.'),
  holdings: z.array(z.object({ venue: text, asset: text, amount: text, valueUsd: text.optional() })),
  problem: text.optional().describe('What could not be read or priced. Show it.'),
  failed: z.boolean().optional().describe('A read of its balances failed, so its total may be too low.'),
})

/** An order that rests on an exchange, whoever placed it. */
export const order = z.looseObject({
  exchange: text,
  id: text,
  symbol: text,
  side: text.optional(),
  type: text.optional(),
  amount: text.optional(),
  filled: text.optional(),
  price: text.optional(),
  stopPrice: text.optional(),
  time: text.optional(),
})

/** A bracket that guards a position. */
export const bracket = z.object({
  id: text,
  symbol: text,
  status: text,
  held: text,
  stopPrice: text.optional(),
  targetPrice: text.optional(),
})

/** Everything that one user holds. */
export const portfolio = z.object({
  mode,
  time: z.iso.datetime(),
  valueUsd: text.optional().describe('Of the accounts that are counted. Absent where a read failed.'),
  realisedUsd: text,
  profitUsd: text.optional().describe('Realised plus unrealised. Absent where a position has no price.'),
  accounts: z.array(account),
  positions: z
    .array(position.extend({ onChain: z.boolean(), brackets: z.array(bracket) }))
    .describe('Those that are open.'),
  orders: z.array(order),
})

/** Value and profit at one moment. A figure that was not known is left out. */
export const sample = z.object({
  at: z.number().describe('Epoch milliseconds.'),
  valueUsd: text.optional(),
  profitUsd: text.optional(),
})

export type Account = z.infer<typeof account>
export type Order = z.infer<typeof order>
export type Bracket = z.infer<typeof bracket>
export type Portfolio = z.infer<typeof portfolio>
export type Sample = z.infer<typeof sample>
