import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { type BacktestOptions, readCandles } from '@capstan/backtest'
import { type BacktestFlags, usage } from './backtest-flags.ts'
import { generatedCandles } from './generated-candles.ts'

const QUOTES = 'FDUSD|USDT|USDC|USD|EUR|GBP|KRW|BTC|ETH'
const NAMED = /^([^=/\\]+\/[^=/\\]+)=(.+)$/
const IN_NAME = new RegExp(`^(?:.*[^A-Z0-9])?([A-Z0-9]{2,12}?)[-_]?(${QUOTES})(?![A-Z0-9])`)

/** The markets that a graph's input names. */
function symbolsIn({ symbols, symbol }: Record<string, unknown>): string[] {
  const named = [symbols, symbol].flat().filter((each) => typeof each === 'string')
  return named.map((each) => (each.includes('/') ? each : `${each}/USDT`).toUpperCase())
}

/** A file's market: the one in its name, spelt as the graph spells it, or else the graph's only one. */
function symbolOf(path: string, wanted: string[]): string {
  const [, spelt, quote] = IN_NAME.exec(basename(path).toUpperCase()) ?? []
  const symbol = `${spelt === 'XBT' ? 'BTC' : spelt}/${quote}`
  // In "kraken-btc.csv", the word before the coin is no asset.
  if (quote && (wanted.includes(symbol) || !['BTC', 'ETH'].includes(quote))) {
    const inDollars = (each: string): string => each.replace(/\/(FDUSD|USDT|USDC)$/, '/USD')
    return (
      wanted.find((each) => each === symbol) ?? wanted.find((each) => inDollars(each) === inDollars(symbol)) ?? symbol
    )
  }
  if (wanted.length === 1) return wanted[0] as string
  throw usage(`The name of ${path} does not say which market it holds.`, `Write --candles BTC/USDT=${path}.`)
}

/** The candles that the flags name, by market. With none, under `--sandbox`, they are made up. */
export async function loadCandles(
  flags: BacktestFlags,
  values: Record<string, unknown>,
): Promise<BacktestOptions['candles']> {
  const { candles: files, dateOrder, decimalMark } = flags
  const wanted = symbolsIn(flags.symbol === undefined ? values : { symbol: flags.symbol })
  if (!files && flags.sandbox)
    return generatedCandles(wanted.length > 0 ? wanted : ['BTC/USDT'], values.timeframe, flags)
  if (!files) {
    throw usage(
      'A backtest needs --candles FILE.',
      'Get one with "capstan candles download BTC/USDT", or add --sandbox for made-up ones.',
    )
  }
  const named = files.map((text) => {
    const [, symbol, path = text] = (existsSync(text) ? undefined : NAMED.exec(text)) ?? []
    return {
      path,
      symbol: symbol?.toUpperCase() ?? (flags.symbol === undefined ? symbolOf(path, wanted) : (wanted[0] as string)),
    }
  })
  const candles: Record<string, Awaited<ReturnType<typeof readCandles>>> = {}
  for (const [symbol, own] of Map.groupBy(named, (file) => file.symbol)) {
    candles[symbol] = await readCandles(
      own.map(({ path }) => path),
      { dateOrder, decimalMark },
    )
  }
  return candles
}
