import { type Appraisal, type AppraisalQuery, CapstanError, type ToolContext } from '@capstan/core'
import { codeOf } from '../market/assets.ts'
import { usdValue } from '../market/usd-value.ts'
import type { Account } from './account.ts'
import type { Accounts } from './accounts.ts'
import { assetOf } from './purpose.ts'

const NOT_OURS = ['UNKNOWN_EXCHANGE', 'MISSING_KEY']

/** The dollar price of each asset that has one. An outage is thrown, and is not taken for the lack of a price. */
export async function pricesOf({ client }: Account, assets: readonly string[], now: number) {
  const priced = [...new Set(assets)].map(async (asset) => {
    const price = await usdValue(client, asset, now).catch((error) => {
      if (!(error instanceof CapstanError) || error.retryable) throw error
    })
    return [asset, price ?? undefined] as const
  })
  return new Map(await Promise.all(priced))
}

/** Tells the runtime the prices and balances of assets on one of this toolkit's exchanges. */
export async function appraise(
  accounts: Accounts,
  query: AppraisalQuery,
  ctx: ToolContext,
): Promise<Appraisal | undefined> {
  const account = await accounts.open(query.venue, ctx).catch((error) => {
    if (!NOT_OURS.includes(error.code)) throw error
  })
  if (!account || account.scope.mode !== query.mode || account.scope.venue !== query.venue) return undefined
  const listed = new Set((await account.client.markets()).map(({ base }) => base))
  const codes = query.assets.map(({ asset }) => (listed.has(asset) ? asset : codeOf(asset.trim().toUpperCase())))
  const [prices, balances] = await Promise.all([pricesOf(account, codes, ctx.now()), account.balances()])
  const assets = codes.map((code) => {
    const { total } = balances.find(({ asset }) => asset === code) ?? { total: '0' }
    return { ...assetOf(code), priceUsd: prices.get(code), balance: total }
  })
  return { account: account.scope.account, assets }
}
