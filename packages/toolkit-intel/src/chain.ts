import { z } from 'zod'

/** The chains that all three services cover: each one's id, and its name at Bitquery. */
export const CHAINS = {
  ethereum: { id: 1, network: 'eth' },
  base: { id: 8453, network: 'base' },
  arbitrum: { id: 42161, network: 'arbitrum' },
  optimism: { id: 10, network: 'optimism' },
  polygon: { id: 137, network: 'matic' },
  bsc: { id: 56, network: 'bsc' },
} as const

/** The `chain` argument. It has no default: one address can be different contracts on different chains. */
export const chainArgument = () => z.enum(Object.keys(CHAINS) as (keyof typeof CHAINS)[])

/** Whether a value has the form of an EVM address. */
export const isAddress = (value: unknown): value is string =>
  typeof value === 'string' && /^0x[\da-fA-F]{40}$/.test(value)

/** An address argument, lower-cased as the services want it. */
export const addressArgument = (description: string) =>
  z
    .string()
    .describe(description)
    .refine(isAddress, 'must be 0x and 40 hex digits. Look a symbol or a name up first; never guess an address')
    .transform((address) => address.toLowerCase())

/** A `limit` argument. */
export const limitArgument = (most: number, usual: number) => z.number().int().min(1).max(most).default(usual)
