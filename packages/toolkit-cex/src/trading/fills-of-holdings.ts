import type { ToolContext } from '@capstan/core'
import { DOLLARS } from '../market/assets.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import type { Account, FillList } from './account.ts'

const MAX_MARKETS = 8

/** Fills on an exchange that lists one market at a time: those of the user's positions, then of their other coins. */
export async function fillsOfHoldings(
  account: Account,
  range: { since: number | undefined; limit: number },
  ctx: ToolContext,
): Promise<FillList> {
  const [positions, balances] = await Promise.all([ctx.holdings(account.scope), account.balances()])
  const owned = balances.filter(({ free, total = free }) => Number(total) > 0)
  const assets = new Set([...positions, ...owned].map(({ asset }) => asset).filter((name) => !DOLLARS.includes(name)))
  const searched: string[] = []
  const lists: FillList[] = []
  for (const asset of assets) {
    if (searched.length === MAX_MARKETS) break
    // A coin that was given away or delisted has no market.
    const market = await resolveMarket(account.client, asset, { strict: true }).catch(() => undefined)
    if (!market) continue
    searched.push(market.symbol)
    lists.push(await account.fills(market, range))
  }
  const fills = lists.flatMap((list) => list.fills).sort((a, b) => (a.time ?? '').localeCompare(b.time ?? ''))
  const scope = `${account.client.name} lists one market at a time. Searched: ${searched.join(', ') || 'none'}.`
  const notes = new Set([scope, 'Give a symbol for any other.', ...lists.flatMap(({ note }) => note ?? [])])
  return { fills, note: [...notes].join(' ') }
}
