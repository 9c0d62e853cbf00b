import type { ToolContext } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import type { Accounts } from '../trading/accounts.ts'
import { bookOf } from './book.ts'
import type { Desk } from './refresh.ts'

/** The caller's account, with the market that a symbol means and the brackets on its base asset. */
export async function openDesk(
  accounts: Accounts,
  { exchange, symbol }: { exchange?: string; symbol: string },
  ctx: ToolContext,
): Promise<Desk & { market: Market }> {
  const account = await accounts.open(exchange, ctx)
  const market = await resolveMarket(account.client, symbol, { strict: true })
  return { account, market, book: bookOf(account, market, ctx) }
}
