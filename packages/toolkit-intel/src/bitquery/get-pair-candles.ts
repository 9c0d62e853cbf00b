import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument, limitArgument } from '../chain.ts'
import { decimalField, timeField } from '../reply-fields.ts'
import { latest, TIMEFRAMES, timeframeArgument } from '../timeframe.ts'
import type { Bitquery } from './client.ts'

const query = `query ($network: evm_network!, $dataset: dataset_arg_enum!, $token: String!, $quoteToken: String!, $since: DateTime!, $minutes: Int!, $limit: Int!) {
  EVM(network: $network, dataset: $dataset) {
    rows: DEXTradeByTokens(
      where: {
        Trade: { Currency: { SmartContract: { is: $token } }, Side: { Currency: { SmartContract: { is: $quoteToken } } } }
        Block: { Time: { since: $since } }
      }
      orderBy: { descendingByField: "Block_start" }
      limit: { count: $limit }
    ) {
      Block { start: Time(interval: { in: minutes, count: $minutes }) }
      volume: sum(of: Trade_Amount)
      Trade {
        open: Price(minimum: Block_Number)
        high: Price(maximum: Trade_Price)
        low: Price(minimum: Trade_Price)
        close: Price(maximum: Block_Number)
      }
    }
  }
}`

/** The tool `intel_get_pair_candles`. */
export function getPairCandles(bitquery: Bitquery) {
  const price = decimalField()
  const row = z.object({
    Block: z.object({ start: timeField() }),
    volume: decimalField(),
    Trade: z.object({ open: price, high: price, low: price, close: price }),
  })
  return defineTool({
    name: 'intel_get_pair_candles',
    description:
      'DEX candles (OHLCV) of a token priced in another token, from Bitquery. A period with no trade has no candle.',
    input: z.object({
      token: addressArgument("The token's contract address."),
      quoteToken: addressArgument('The address of the token that it is priced in, such as that of WETH or USDC.'),
      chain: chainArgument(),
      timeframe: timeframeArgument(),
      limit: limitArgument(500, 24),
    }),
    readOnly: true,
    async execute({ token, quoteToken, chain, timeframe, limit }, { signal }) {
      const { minutes } = TIMEFRAMES[timeframe]
      const [now, span] = [Date.now(), minutes * 60_000]
      const since = new Date((Math.floor(now / span) - limit + 1) * span).toISOString()
      const variables = { network: CHAINS[chain].network, token, quoteToken, since, minutes, limit }
      const { rows, ...source } = await bitquery({ query, variables, row, signal })
      const candles = rows.map(({ Block, Trade, volume }) => ({
        time: Block.start,
        ...Trade,
        volume,
        closed: Date.parse(Block.start) + span <= now,
      }))
      return { token, quoteToken, chain, timeframe, candles: latest(candles, limit), ...source }
    },
  })
}
