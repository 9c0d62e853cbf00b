import { CapstanError, inertText } from '@capstan/core'
import { type FeedPrice, feedKey, readPrice } from '../asset/price.ts'
import type { ChainLabel, Connection } from '../network/context.ts'

/** One Chainlink price. */
export async function readOracle(
  connection: Connection,
  { asset }: { asset: string },
): Promise<FeedPrice & ChainLabel & { asset: string }> {
  const { network, label } = connection
  const symbol = asset.toUpperCase().replace(/[/-]USD$/, '')
  const token = network.tokens.get(symbol)
  const key = (token && feedKey(network, token.address)) ?? symbol
  const price = await readPrice(connection, key)
  if (price) return { asset: key, ...price, ...label }
  throw new CapstanError('NO_PRICE_FEED', `${network.name} has no price feed for "${inertText(asset, 20)}".`, {
    // No "did you mean": the nearest symbol is another asset.
    hint: `Its feeds are: ${[...network.feeds.keys()].join(', ') || 'none'}. For any other coin, call cex_get_price if you have it.`,
  })
}
