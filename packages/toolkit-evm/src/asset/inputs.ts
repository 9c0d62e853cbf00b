import { z } from 'zod'

/**
 * The schema of an amount argument.
 *
 * @example
 * const input = z.object({ amount: amountInput })
 */
export const amountInput: z.ZodString = z
  .string()
  .max(100)
  .describe('A decimal string in whole units, such as "1.5". Never wei.')

/**
 * The schema of an amount argument that may also be all there is.
 *
 * @example
 * const input = z.object({ amount: amountOrAllInput })
 */
export const amountOrAllInput: z.ZodString = z
  .string()
  .max(100)
  .describe('A decimal string in whole units, such as "1.5" (never wei), or "all".')

/**
 * The schema of a token argument.
 *
 * @example
 * const input = z.object({ token: tokenInput })
 */
export const tokenInput: z.ZodString = z.string().max(64).describe('A symbol such as USDC, or a token address.')

// These are functions, so that importing the package builds no schema that it need not.

/** The schema of an argument that names an account. */
export const accountInput = () => z.string().max(255).describe('An address, an ENS name or a contact.')

/** The same, where the user's own wallet is the default. */
export const ownAccountInput = () =>
  accountInput().optional().describe("An address, an ENS name or a contact. Leave out for the user's own wallet.")

/** The schema of a transaction hash argument. */
export const hashInput = () =>
  z
    .string()
    .regex(/^0x[0-9a-fA-F]{64}$/)
    .describe('A transaction hash.')

/** The schema of the arguments of a contract's function. */
export const abiArgumentsInput = () =>
  z
    .array(z.union([z.string().max(10_000), z.number(), z.boolean()]))
    .max(32)
    .optional()
    .describe('Give large integers as strings, and arrays and tuples as JSON lists in a string.')
