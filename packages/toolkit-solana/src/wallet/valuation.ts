import type { Appraisal, AppraisalQuery, Spend, ToolContext } from '@capstan/core'
import { formatAmount, total, toUsd } from '../asset/amount.ts'
import { readPrices } from '../asset/price.ts'
import { isSol, mintOf, SOL, toAsset, toToken } from '../asset/token.ts'
import { isMint, readHoldings } from '../asset/token-account.ts'
import { type Account, readAccount, readAccounts } from '../node/accounts.ts'
import { connect } from '../node/connect.ts'
import type { Settings } from '../options.ts'
import { type Amount, feeOf, type Plan, pricesOf } from './plan.ts'
import { ownAddress } from './signer.ts'

/** Amounts as the ledger takes them: one entry an asset, in whole units. */
export function toSpend(amounts: readonly Amount[], prices: Plan['prices']): Spend[] {
  return [...Map.groupBy(amounts, ({ token }) => token.mint).values()].flatMap((parts) => {
    const { token } = parts[0] as Amount
    const units = total(parts.map((part) => part.units))
    if (units <= 0n) return []
    const amount = formatAmount(units, token)
    const price = prices[token.mint]
    return { asset: token.asset, amount, ...(price && { usd: toUsd(amount, price) }) }
  })
}

/** The most that a plan takes from the wallet. */
export function worstSpend(plan: Plan, prices = plan.prices): Spend[] {
  return toSpend([plan.gives, { token: SOL, units: feeOf(plan) + plan.rent }], prices)
}

/** The same at today's prices. Where there is none today, the price at planning stands. */
export async function revalue(settings: Settings, plan: Plan, { signal }: ToolContext): Promise<Spend[]> {
  const prices = await readPrices(await connect(settings, signal), [SOL.mint, plan.gives.token.mint])
  return worstSpend(plan, { ...plan.prices, ...pricesOf(prices) })
}

/** The wallet's balances and their prices. */
export async function appraise(settings: Settings, query: AppraisalQuery, ctx: ToolContext): Promise<Appraisal> {
  const account = await ownAddress(settings, ctx.user)
  const connection = await connect(settings, ctx.signal)
  const mints = query.assets.map(({ address, asset }) => mintOf(settings, address ?? asset))
  const [{ lamports }, held, states, prices] = await Promise.all([
    readAccount(connection, account),
    readHoldings(connection, account),
    readAccounts(connection, mints),
    readPrices(connection, mints),
  ])
  const assets = query.assets.map((asked, index) => {
    const state = states[index] as Account
    // One mint that was closed must not hide the others.
    if (!isMint(state)) return asked
    const token = toToken(settings, state)
    const units = (held.get(token.mint) ?? 0n) + (isSol(token) ? lamports : 0n)
    const priceUsd = prices.get(token.mint)?.usd
    return { ...toAsset(token), balance: formatAmount(units, token), ...(priceUsd && { priceUsd }) }
  })
  return { account, assets }
}
