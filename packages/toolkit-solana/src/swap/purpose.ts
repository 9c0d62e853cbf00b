import type { Purpose } from '@capstan/core'
import { formatAmount } from '../asset/amount.ts'
import type { Prices } from '../asset/price.ts'
import { toAsset } from '../asset/token.ts'
import type { Amount } from '../wallet/plan.ts'
import { shortfallBps } from './quote.ts'

/**
 * A swap is an exit only into a listed dollar token, and only if its quote is within the band of a feed's price. Where
 * there is no such price, a person takes its place, and `askAsExit` says why.
 */
export function purposeOf(
  sold: Amount,
  quote: Amount,
  { prices, bandBps }: { prices: Prices; bandBps: number },
): { purpose: Purpose; askAsExit?: string } {
  const gives = { ...toAsset(sold.token), amount: formatAmount(sold.units, sold.token) }
  const gets = toAsset(quote.token)
  if (gives.dollar || !gets.dollar) return { purpose: { kind: 'trade', gives, gets } }

  const fed = new Map([...prices].filter(([, { source }]) => source === 'pyth'))
  if (!fed.has(quote.token.mint)) fed.set(quote.token.mint, { usd: '1', source: 'pyth' })
  const shortfall = shortfallBps(sold, quote, fed)
  if (shortfall) return { purpose: { kind: shortfall.lte(bandBps) ? 'exit' : 'trade', gives, gets } }
  const askAsExit = `No independent price bears out this sale: ${gives.asset} has no fresh Pyth feed.`
  return { purpose: { kind: 'exit', gives, gets }, askAsExit }
}
