// Just enough of nine exchanges' REST protocols for ccxt to load one market, BTC/USDT, and trade on it. These were
// written from ccxt's parsers, and are no recordings. Each keeps at most one order: 0.002 BTC filled for 100 USDT.
//
// `routes` maps a pattern over "METHOD /path" to a function of the request's fields and of the client id of the order
// kept, if any. `place` is the route that takes an order and `idField` the field that carries its client id.
import { binance } from './binance.ts'
import { bitget } from './bitget.ts'
import { bybit } from './bybit.ts'
import { coinbase } from './coinbase.ts'
import { gate } from './gate.ts'
import { kraken } from './kraken.ts'
import { kucoin } from './kucoin.ts'
import { okx } from './okx.ts'
import { upbit } from './upbit.ts'

export const wires = { binance, okx, bybit, kraken, coinbase, kucoin, gate, bitget, upbit }
