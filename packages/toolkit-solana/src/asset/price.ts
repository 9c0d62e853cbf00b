import { decimal } from '@capstan/core'
import type { Address } from '@solana/kit'
import { z } from 'zod'
import { type Account, readAccounts } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import { askJupiter, hasJupiter } from '../node/jupiter.ts'
import { findNamed } from './address.ts'
import { KNOWN_FEEDS, KNOWN_TOKENS } from './known-tokens.ts'
import { assetOf, isSol } from './token.ts'

/** The USD price of one whole token. Only Pyth's is independent of a swap's quote. */
export interface Price {
  usd: string
  source: 'pyth' | 'jupiter'
}

export type Prices = ReadonlyMap<string, Price>

const PRICE_UPDATE = '22f123639d7ef4cd'
const FULLY_VERIFIED = 1
const MAX_AGE_SECONDS = 300
const MAX_IDS = 50
const priceList = z.record(z.string(), z.object({ usdPrice: z.number().nullish() }).nullable())

/** Prices by mint: a fresh Pyth feed's, or else Jupiter's. A mint with neither is left out. */
export async function readPrices(connection: Connection, wanted: readonly Address[]): Promise<Prices> {
  const mints = [...new Set(wanted)]
  const prices = await readFeeds(connection, mints)
  const rest = hasJupiter(connection) ? mints.filter((mint) => !prices.has(mint)) : []
  for (let start = 0; start < rest.length; start += MAX_IDS) {
    const some = rest.slice(start, start + MAX_IDS)
    const query = { ids: some.join() }
    // A transfer needs no Jupiter. The policy decides about what has no price.
    const reply = await askJupiter(connection, '/price/v3', { query, reply: priceList }).catch(() => undefined)
    connection.signal.throwIfAborted()
    for (const mint of some) {
      const usd = reply?.[mint]?.usdPrice ?? 0
      if (usd > 0) prices.set(mint, { usd: decimal(usd).toString(), source: 'jupiter' })
    }
  }
  return prices
}

async function readFeeds(connection: Connection, mints: Address[]): Promise<Map<string, Price>> {
  const fed = mints.filter((mint) => feedOf(connection, mint))
  const accounts = await readAccounts(
    connection,
    fed.map((mint) => feedOf(connection, mint) as Address),
  )
  const prices = new Map<string, Price>()
  for (const [index, account] of accounts.entries()) {
    const usd = freshPrice(account)
    if (usd) prices.set(fed[index] as Address, { usd, source: 'pyth' })
  }
  return prices
}

/** A built-in feed prices only the built-in mint, so that no token borrows a price by its name. */
function feedOf({ settings }: Connection, mint: Address): string | undefined {
  const asset = assetOf(settings, mint)
  const isKnown = isSol({ mint }) || findNamed(KNOWN_TOKENS, asset)?.[1] === mint
  const feed = findNamed(settings.feeds, asset) ?? (isKnown ? findNamed(KNOWN_FEEDS, asset) : undefined)
  return feed?.[1]
}

/** Reads Pyth's `PriceUpdateV2`. */
function freshPrice({ data }: Account): string | undefined {
  if (data.toString('hex', 0, 8) !== PRICE_UPDATE || data[40] !== FULLY_VERIFIED) return undefined
  const price = data.readBigInt64LE(73)
  const exponent = data.readInt32LE(89)
  const age = Date.now() / 1000 - Number(data.readBigInt64LE(93))
  return price > 0n && age <= MAX_AGE_SECONDS ? decimal(`${price}e${exponent}`).toString() : undefined
}
