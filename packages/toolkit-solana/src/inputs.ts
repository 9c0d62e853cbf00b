import { z } from 'zod'

export const amountInput = z
  .string()
  .max(100)
  .describe('A decimal string in whole units, such as "1.5". Never lamports.')
export const amountOrAllInput = amountInput.describe(
  'A decimal string in whole units, such as "1.5" (never lamports), or "all".',
)
export const tokenInput = z.string().max(100).describe('A symbol such as SOL or USDC, or a mint address.')
export const accountInput = z.string().max(255).describe('A Solana wallet address or a contact.')
export const ownAccountInput = accountInput
  .optional()
  .describe("A Solana address or a contact. Leave out for the user's own wallet.")
