import { existsSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { type Candle, candlesCsv, lengthOf, readCandles, readMoment } from '@capstan/backtest'
import { createRuntime, ToolError } from '@capstan/core'
import { cexToolkit } from '@capstan/toolkit-cex'
import { usage } from '../backtest/backtest-flags.ts'
import { writeWhole } from '../backtest/write-file.ts'
import { loadSettings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { print, printJson, warn } from '../terminal/output.ts'
import { progressBar } from '../terminal/progress-bar.ts'
import { stopSignal } from '../terminal/stop-signal.ts'
import { exchangeOptions } from '../toolbox/exchange-tools.ts'

type Options = Flags & {
  symbol: string
  timeframe: string
  from?: string
  to?: string
  exchange?: string
  out?: string
}
type Span = [from: number, to: number]
type Page = { symbol: string; exchange: string; simulated?: boolean; candles: Candle[] }
type Fetch = (since: number, limit: number, exchange?: string) => Promise<Page>

const YEAR = 365 * 86_400_000
const PAGE = 1000
const MAX_CANDLES = 5_000_000
const SAVE_EVERY_MS = 60_000

const timeOf = ({ time }: Candle): number => Date.parse(time)
const iso = (time: number): string => new Date(time).toISOString()

/** The stretches of a span, a whole candle long or more, that the candles do not cover. */
function missing(candles: Candle[], [from, to]: Span, length: number): Span[] {
  const times = candles.map(timeOf).filter((time) => time >= from && time < to)
  const spans = [...times, to].map((time, at): Span => [at === 0 ? from : (times[at - 1] as number) + length, time])
  return spans.filter(([start, end]) => end - start >= length)
}

/** What a file holds already. One that this command did not write is left alone, as it may have other columns. */
async function keptIn(path: string): Promise<Candle[]> {
  if (!existsSync(path) || statSync(path).size === 0) return []
  const header = candlesCsv([]).trim()
  const file = await open(path)
  const { buffer } = await file.read(Buffer.alloc(100)).finally(() => file.close())
  if (`${buffer}`.trimStart().split(/[\r\n]/)[0] === header) return readCandles(path)
  throw usage(
    `${path} is not a file of downloaded candles, and would lose what it holds.`,
    'Choose another with --out.',
  )
}

/** Candles of two markets, exchanges or timeframes must never share a file. */
async function checkSame(path: string, kept: Candle[], fetch: Fetch, exchange: string): Promise<void> {
  const last = kept.at(-1)
  const [theirs] = last ? (await fetch(timeOf(last), 1, exchange)).candles : []
  const isSame = (['time', 'open', 'high', 'low', 'close'] as const).every((key) => last?.[key] === theirs?.[key])
  if (!isSame) throw usage(`${path} holds other candles than these of ${exchange}.`, 'Choose another file with --out.')
}

/** The pages of some spans, each with the share of all that is then done. */
async function* pagesOf(spans: Span[], length: number, fetch: (since: number, limit: number) => Promise<Page>) {
  const total = spans.reduce((sum, [from, to]) => sum + to - from, 0)
  if (total / length > MAX_CANDLES)
    throw usage('That is over five million candles.', 'Use a later --from, or a longer timeframe.')
  let before = 0
  for (const [from, to] of spans) {
    for (let since = from; to - since >= length; ) {
      const limit = Math.min(PAGE, Math.ceil((to - since) / length))
      const { candles } = await fetch(since, limit)
      const last = candles.at(-1)
      // An empty page may be only a gap, or the time before a listing.
      since = last ? Math.max(timeOf(last), since) + length : since + limit * length
      const share = (before + Math.min(since, to) - from) / total
      yield { candles: candles.filter((candle) => timeOf(candle) + length <= to), share }
    }
    before += to - from
  }
}

/** `capstan candles download`. */
export async function downloadCandles(options: Options): Promise<ExitCode> {
  const { symbol, timeframe } = options
  if (!/^[1-9]\d{0,2}[smhdw]$/.test(timeframe)) throw usage('--timeframe must be a length such as 1m, 4h, 1d or 1w.')
  const length = lengthOf(timeframe)
  const to = Math.min(options.to === undefined ? Infinity : readMoment('to', options.to), Date.now())
  const asked = options.from === undefined ? undefined : readMoment('from', options.from)
  if (asked !== undefined && asked >= to) throw usage('--from must be in the past, and earlier than --to.')
  const { getCandles } = cexToolkit({ exchanges: exchangeOptions(await loadSettings(options)).exchanges })
  const runtime = createRuntime()
  const { signal } = stopSignal()

  const fetch: Fetch = async (since, limit, exchange) => {
    const result = await runtime.call(getCandles, { symbol, timeframe, since: iso(since), limit, exchange }, { signal })
    if (result.status !== 'ok') throw new ToolError(getCandles.name, result as never)
    return { ...result.output, candles: result.output.candles.filter(({ closed }) => closed) }
  }

  const { exchange, symbol: market, simulated } = await fetch(asked ?? to - YEAR, 1, options.exchange)
  const path =
    options.out ?? join('candles', `${exchange}-${market.replace('/', '_')}-${timeframe}.csv`.replace(/[^\w.-]/g, '_'))
  const kept = await keptIn(path)
  await checkSame(path, kept, fetch, exchange)
  const span: Span = [asked ?? (kept[0] ? timeOf(kept[0]) : to - YEAR), to]
  const all = new Map(kept.map((candle) => [candle.time, candle]))
  const sorted = (): Candle[] => [...all.values()].sort((a, b) => (a.time < b.time ? -1 : 1))
  const save = async (): Promise<unknown> => all.size > kept.length && writeWhole(path, candlesCsv(sorted()))

  const bar = progressBar('Downloading')
  let savedAt = Date.now()
  try {
    for await (const { candles, share } of pagesOf(missing(kept, span, length), length, (since, limit) =>
      fetch(since, limit, exchange),
    )) {
      for (const candle of candles) all.set(candle.time, candle)
      bar.show(share)
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue
      await save()
      savedAt = Date.now()
    }
  } finally {
    bar.end()
    await save()
  }

  if (all.size === 0) throw usage(`${exchange} has no ${timeframe} candles of ${market} for that time.`)
  const gaps = missing(sorted(), span, length).map(([from, until]) => ({ from: iso(from), to: iso(until) }))
  const added = all.size - kept.length
  if (simulated) warn('These candles are simulated.')
  if (gaps[0]) warn(`${exchange} lacks candles. Gaps: ${gaps.length}, the first from ${gaps[0].from} to ${gaps[0].to}.`)
  if (options.json)
    printJson({ file: path, exchange, symbol: market, timeframe, candles: all.size, added, gaps, simulated })
  else print(`${path} holds ${all.size} ${timeframe} candles of ${market} from ${exchange}, of which ${added} are new.`)
  return EXIT.done
}
