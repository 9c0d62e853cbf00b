import { decimal } from '@capstan/core'
import { feedKey, lastUsdPrice, usdPrice, usdPriceIfFresh } from '../asset/price.ts'
import { nativeToken, type Token } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import type { Amount, Draft, Valued } from './plan.ts'
import { valued } from './spend.ts'

type Pricing = (token: Token) => Promise<string | undefined>

/**
 * Values what a draft gives, gets and burns. A stale feed refuses it, unless it is a way out. A way out values its gas
 * at the feed's last answer, since one spend with no price would put the daily cap out of use for a day.
 */
export async function valueDraft(
  connection: Connection,
  draft: Draft<unknown>,
  { leaving, arriving, gasUnits }: { leaving: Amount[]; arriving: Amount[]; gasUnits: bigint },
): Promise<{ gas: Valued; outflow: Valued[]; inflow: Valued[] }> {
  const { network } = connection
  const strict: Pricing = ({ address }) => usdPrice(connection, address)
  const ifFresh: Pricing = ({ address }) => usdPriceIfFresh(connection, address)

  async function bestKnown(token: Token): Promise<string | undefined> {
    const [fresh, last] = await Promise.all([ifFresh(token), lastUsdPrice(connection, token.address)])
    const feed = feedKey(network, token.address)
    const isSold = feed !== undefined && draft.spend && feed === feedKey(network, draft.spend.token.address)
    return fresh ?? higher(last, isSold ? draft.quotedUsdPrice : undefined)
  }

  const value = (amounts: Amount[], price: Pricing): Promise<Valued[]> =>
    Promise.all(amounts.map(async ({ token, units }) => valued(token, units, await price(token))))
  const isRepayment = draft.purpose?.kind === 'repay'
  const isWayOut = leaving.length === 0 || isRepayment || draft.purpose?.kind === 'exit'
  const price = isWayOut ? bestKnown : strict
  const native = nativeToken(network)
  const [coinPrice, outflow, inflow] = await Promise.all([
    price(native),
    value(leaving, isRepayment ? ifFresh : price),
    value(arriving, ifFresh),
  ])
  return { gas: valued(native, gasUnits, coinPrice), outflow, inflow }
}

function higher(a: string | undefined, b: string | undefined): string | undefined {
  if (a === undefined || b === undefined) return a ?? b
  return decimal(a).gt(b) ? a : b
}
