import { z } from 'zod'

const address = z.string().regex(/^[1-9A-HJ-NP-Za-km-z]{32,44}$/, 'a Solana address is 32 to 44 characters of base58.')
const addresses = z.record(z.string(), address)

/** The `solana` section, from the schema's own kinds of value. */
export function solanaSchema({
  text,
  url,
  path,
  amount,
}: Record<'text' | 'url' | 'path' | 'amount', z.ZodType<string>>) {
  return z
    .strictObject({
      rpcUrl: url.describe("Default: SOLANA_RPC_URL in the environment, then mainnet's public RPC."),
      keyFile: path.describe("The Solana CLI's JSON key file. It signs when trading is live."),
      privateKey: text.describe('A base58 key, in the place of keyFile.'),
      contacts: addresses.describe('Solana addresses by name.'),
      tokens: addresses.describe('More mints, by symbol.'),
      feeds: addresses.describe("Pyth's USD price accounts, by symbol."),
      maxPriorityFee: amount.describe('In SOL, for one transaction. Default 0.001.'),
      jupiterUrl: url.describe("Another address for Jupiter's API."),
      jupiterApiKey: text.describe('Default: JUPITER_API_KEY in the environment.'),
    })
    .partial()
}
