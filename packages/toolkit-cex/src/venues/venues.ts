// The table of what differs between exchanges, a file to a row. Each fact names its source:
//   [docs]    the exchange's API reference
//   [ccxt]    the source of the installed ccxt, or a reply recorded in its comments
//   [report]  a reply recorded in a public bug report
//   [memory]  a model's memory of the API reference, which was not at hand
// Lags and look-up memories are our own cautious guesses.
import { binance } from './binance.ts'
import { bitget } from './bitget.ts'
import { bybit } from './bybit.ts'
import { coinbase } from './coinbase.ts'
import { UNLISTED } from './common.ts'
import { gate } from './gate.ts'
import { kraken } from './kraken.ts'
import { kucoin } from './kucoin.ts'
import { okx } from './okx.ts'
import { upbit } from './upbit.ts'
import type { Venue } from './venue.ts'

/** The exchanges on which live orders are allowed, by ccxt id. */
export const VENUES: Record<string, Venue> = { binance, okx, bybit, kraken, coinbase, kucoin, gate, bitget, upbit }

/** The row of a ccxt id. */
export function venueOf(id: string): Venue {
  const row = Object.entries(VENUES).find(([name, { regions }]) => name === id || regions?.includes(id))
  return row?.[1] ?? UNLISTED
}
