import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument, limitArgument } from '../chain.ts'
import { decimalField, timeField } from '../reply-fields.ts'
import { latest, TIMEFRAMES, timeframeArgument } from '../timeframe.ts'
import type { Okx } from './client.ts'

/** The tool `intel_get_token_candles`. */
export function getTokenCandles(okx: Okx) {
  const figure = decimalField()
  const row = z.tuple([timeField(), figure, figure, figure, figure, figure, figure, z.coerce.string()], z.unknown())
  return defineTool({
    name: 'intel_get_token_candles',
    description: 'USD price history (OHLCV candles) of any on-chain token by its contract address, from OKX DEX.',
    input: z.object({
      token: addressArgument("The token's contract address."),
      chain: chainArgument(),
      timeframe: timeframeArgument(),
      limit: limitArgument(299, 24),
    }),
    readOnly: true,
    async execute({ token, chain, timeframe, limit }, { signal }) {
      const search = new URLSearchParams({
        chainIndex: String(CHAINS[chain].id),
        tokenContractAddress: token,
        bar: TIMEFRAMES[timeframe].bar,
        limit: String(limit),
      })
      const rows = await okx(`candles?${search}`, { row, signal })
      const candles = rows.map(([time, open, high, low, close, volume, volumeUsd, confirm]) => {
        return { time, open, high, low, close, volume, volumeUsd, closed: confirm === '1' }
      })
      return { token, chain, timeframe, quote: 'USD', candles: latest(candles, limit), source: 'OKX DEX' }
    },
  })
}
