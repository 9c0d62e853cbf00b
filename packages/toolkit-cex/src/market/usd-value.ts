import type { Market } from '../exchange/client.ts'
import { brief, Decimal } from '../value/decimal.ts'
import { DOLLARS } from './assets.ts'
import type { Feed } from './feed.ts'

/** The value of an asset in dollars, from this exchange's own markets. Undefined when it has none to say. */
export async function usdValue(client: Feed, asset: string, now: number): Promise<string | undefined> {
  if (DOLLARS.includes(asset)) return '1'
  const markets = (await client.markets()).filter(({ spot, active }) => spot && active !== false)
  const between = (dollar: string): Market[] =>
    markets.filter(({ symbol }) => symbol === `${asset}/${dollar}` || symbol === `${dollar}/${asset}`)
  const [market] = DOLLARS.flatMap(between)
  if (!market) return undefined
  const { price } = await client.price(market, now)
  return market.base === asset ? price : brief(new Decimal(1).div(price))
}
