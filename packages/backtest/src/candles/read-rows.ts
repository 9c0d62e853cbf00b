import { buffer } from 'node:stream/consumers'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import Papa from 'papaparse'
import type { Source } from './open-file.ts'

/** Some rows of a table, in order. */
export interface Rows {
  rows: readonly (readonly unknown[])[]
  /** The number by which a person finds the first of them. */
  first: number
  /** Whether a point in a number is surely its decimal mark. */
  isPointSure: boolean
}

const DELIMITERS = [';', '\t', '|', ',']
const MAX_LINE = 2 ** 20

async function headOf(source: Source): Promise<Buffer> {
  for await (const chunk of source.bytes()) return Buffer.from(chunk)
  return Buffer.alloc(0)
}

/** The text in pieces that each end with a line, so that a large file is never held whole. */
async function* linesOf(source: Source, encoding: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding)
  let rest = ''
  for await (const chunk of source.bytes()) {
    const text = (rest + decoder.decode(chunk, { stream: true })).replace(/\r+\n|\r(?=[^\r\n])/g, '\n')
    const end = text.lastIndexOf('\n')
    rest = text.slice(end + 1)
    if (rest.length > MAX_LINE) throw new Error('it is not a table of candles')
    if (end >= 0) yield text.slice(0, end)
  }
  yield rest
}

/** The delimiter that parts most lines into a row's worth of cells. A title above the table has no say. */
function delimiterOf(text: string): string {
  const rowsBy = (delimiter: string): number =>
    Papa.parse<string[]>(text, { delimiter, preview: 50 }).data.filter((row) => row.length >= 4).length
  const counts = DELIMITERS.map(rowsBy)
  return DELIMITERS[counts.indexOf(Math.max(...counts))] as string
}

async function* csvRows(source: Source, encoding: string, head: string): AsyncIterable<Rows> {
  const delimiter = delimiterOf(head)
  let first = 1
  for await (const text of linesOf(source, encoding)) {
    const rows = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data
    yield { rows, first, isPointSure: delimiter === ',' }
    first += rows.length
  }
}

/** Coinbase's arrays run time, low, high, open, close. A candle that moved fits only one of the two orders. */
function isLowFirst(rows: unknown[][]): boolean {
  const spans = (low: number, high: number) => (row: unknown[]) => {
    const prices = row.slice(1, 5).map(Number)
    return Number(row[low]) === Math.min(...prices) && Number(row[high]) === Math.max(...prices)
  }
  const inSeconds = Number(rows[0]?.[0]) < 1e11
  return inSeconds && rows.every(spans(1, 2)) && !rows.every(spans(3, 2))
}

function jsonRows(text: string): Rows {
  const value = JSON.parse(text)
  const list = [value, ...Object.values(value as object)].find(Array.isArray)
  if (!list) throw new Error('it holds no list of candles')
  if (list.every(Array.isArray)) {
    const header = isLowFirst(list) ? ['time', 'low', 'high', 'open', 'close', 'volume'] : []
    return { rows: [header, ...list], first: 0, isPointSure: true }
  }
  const keys = Object.keys(list[0] ?? {})
  return { rows: [keys, ...list.map((item) => keys.map((key) => item?.[key]))], first: 0, isPointSure: true }
}

async function* arrowRows(bytes: Uint8Array): AsyncIterable<Rows> {
  const [arrow, { default: lz4 }] = await Promise.all([import('@uwdata/flechette'), import('lz4js')])
  arrow.setCompressionCodec(arrow.CompressionType.LZ4_FRAME, { decode: lz4.decompress, encode: lz4.compress })
  const table = arrow.tableFromIPC(bytes)
  const names = table.names.map(String)
  let first = 1
  yield { rows: [names], first: 0, isPointSure: true }
  for (const row of table) yield { rows: [names.map((name) => row[name])], first: first++, isPointSure: true }
}

/** The rows of a CSV, JSON or Arrow file, which is told by its contents. */
export async function* readRows(source: Source): AsyncIterable<Rows> {
  const head = await headOf(source)
  if (head.toString('latin1', 0, 6) === 'ARROW1') return yield* arrowRows(await buffer(source.bytes()))
  const encoding = getBOMEncoding(head) ?? 'utf-8'
  const decoder = new TextDecoder(encoding)
  const start = decoder.decode(head)
  if (/^\s*[[{]/.test(start)) yield jsonRows(decoder.decode(await buffer(source.bytes())))
  else yield* csvRows(source, encoding, start)
}
