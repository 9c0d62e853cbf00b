import { type Appraisal, type AppraisalQuery, CapstanError, type Spend, type ToolContext } from '@capstan/core'
import { formatUnits } from 'viem'
import { usdPriceIfFresh } from '../asset/price.ts'
import { toAsset } from '../asset/to-asset.ts'
import { readBalance, readToken, type Token, tokenAddress } from '../asset/token.ts'
import type { Connection, Networks } from '../network/context.ts'
import type { Plan, Valued } from './plan.ts'
import { ownAddress } from './signer.ts'
import { toSpend } from './spend.ts'

/** The USD price of a token that has no feed, given how much of it is held. */
export type FallbackPrice = (connection: Connection, token: Token, held: bigint) => Promise<string | undefined>

/** What a plan may spend, at today's prices. Where there is none today, the price at planning stands. */
export function revalue(networks: Networks, plan: Plan, { signal }: ToolContext): Promise<Spend[]> {
  return networks.use(plan.chain, signal, async (connection) => {
    async function today(amount: Valued): Promise<Valued> {
      if (amount.usdPrice === undefined) return amount
      const price = await usdPriceIfFresh(connection, tokenAddress(connection.network, amount.asset))
      return { ...amount, usdPrice: price ?? amount.usdPrice }
    }
    return toSpend(await Promise.all([...plan.outflow, plan.gas].map(today)))
  })
}

/** The wallet's balances and their prices on one chain. */
export async function appraise(
  { networks, fallback }: { networks: Networks; fallback?: FallbackPrice },
  query: AppraisalQuery,
  { user, signal }: ToolContext,
): Promise<Appraisal> {
  const account = await ownAddress(networks, user)
  return networks.use(query.venue, signal, async (connection) => {
    async function appraised(name: string): Promise<Appraisal['assets'][number]> {
      const address = tokenAddress(connection.network, name)
      const [token, held, feedPrice] = await Promise.all([
        readToken(connection, address),
        readBalance(connection, address, account),
        usdPriceIfFresh(connection, address),
      ])
      const priceUsd = feedPrice ?? (await fallback?.(connection, token, held))
      return { ...toAsset(token), balance: formatUnits(held, token.decimals), ...(priceUsd && { priceUsd }) }
    }
    const assets = query.assets.map((asset) =>
      appraised(asset.address ?? asset.asset).catch((error: unknown) => {
        // One broken token must not hide the others.
        if (error instanceof CapstanError && error.code === 'NOT_A_TOKEN') return asset
        throw error
      }),
    )
    return { account, assets: await Promise.all(assets) }
  })
}
