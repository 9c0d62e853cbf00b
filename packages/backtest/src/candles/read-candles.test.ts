import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { afterAll, describe, expect, test } from 'vitest'
import { hasSharedData, sharedData } from '../../../../test/shared-data.ts'
import { hour, once, symbol } from '../../test/history.ts'
import { candlesCsv, readCandles } from '../index.ts'

const folder = mkdtempSync(join(tmpdir(), 'capstan-candles-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(content: string | Uint8Array, options = {}) {
  writeFileSync(join(folder, 'candles'), content)
  return readCandles(join(folder, 'candles'), options)
}
const brief = ({ time, open, high, low, close }) => [time.slice(0, 16), open, high, low, close].join(' ')

describe.skipIf(!hasSharedData)('files as they are downloaded', () => {
  const binance = '2021-10-01T00:00 43820.01 44059 43661.63 43694.48'
  test.each([
    ['binance-ms.csv', binance],
    ['binance-us.csv', '2025-01-01T00:00 4.1507 4.1587 4.1506 4.1554'],
    ['binance-header.csv', '2023-01-01T00:00 16541.77 16545.7 16508.39 16529.67'],
    ['BTC_USDT-1h.json', binance],
    ['BTC_USDT-1h.json.gz', binance],
    ['BTC_USDT-1h.feather', binance],
    ['tradingview.csv', '2017-08-17T00:00 301.13 312.18 298 302'],
    ['yahoo.csv', '2015-12-31T00:00 425.875 432.9209899902344 418.7349853515625 430.5669860839844'],
    ['cdd.csv', '2021-12-28T00:00 50701.44 50704.05 47313.01 47543.74'],
    ['cdd-ampm.csv', '2019-10-16T04:00 8166.38 8171 8160 8165.23'],
    ['coinbase.json', '2025-09-22T00:00 4447.34 4458 4058.85 4202.42'],
  ])('%s', async (name, first) => {
    const bytes = readFileSync(sharedData('candle-files', name))
    const candles = await read(bytes)
    expect(brief(candles[0])).toBe(first)
    expect(await read(candlesCsv(candles))).toEqual(candles)
    if (name.endsWith('.gz')) return
    expect(await read(gzipSync(bytes))).toEqual(candles)
    expect(await read(zipSync({ [name]: bytes }))).toEqual(candles)
  })
})

const HEAD = 'time,open,high,low,close,volume'
const CLEAN = `${HEAD}\n2024-01-12,1200.5,1300,1100,1250.25,10\n2024-01-13,1250.25,1400,1200,1300,20\n`

test.each([
  ['Kraken', '1705017600,1200.5,1300,1100,1250.25,10,7\n1705104000,1250.25,1400,1200,1300,20,9'],
  ['Coinbase Exchange', '[[1705104000,1200,1400,1250.25,1300,20],[1705017600,1100,1300,1200.5,1250.25,10]]'],
  [
    'CoinMarketCap',
    '\ufefftimeOpen;timeClose;name;open;high;low;close;volume;marketCap;timestamp\n' +
      '"2024-01-13T00:00:00.000Z";"2024-01-13T23:59:59.999Z";"2781";1250.25;1400;1200;1300;26000;1;"2024-01-13T23:59:59.999Z"\n' +
      '"2024-01-12T00:00:00.000Z";"2024-01-12T23:59:59.999Z";"2781";1200.5;1300;1100;1250.25;12502.5;1;"2024-01-12T23:59:59.999Z"',
  ],
  [
    'yfinance',
    'Price,Close,High,Low,Open,Volume\nTicker,BTC-USD,BTC-USD,BTC-USD,BTC-USD,BTC-USD\nDate,,,,,\n' +
      '2024-01-12,1250.25,1300,1100,1200.5,12502.5\n2024-01-13,1300,1400,1200,1250.25,26000\n2024-01-14,null,null,null,null,null',
  ],
  ['an offset', CLEAN.replace(/(-1\d),/g, '$1T09:00:00+09:00,')],
  [
    'mixed units and a repeat',
    `${CLEAN}1705017600.0,1200.5,1300,1100,1250.25,10\n1705104000000,1250.25,1400,1200,1300,20`,
  ],
  [
    'a German spreadsheet',
    `${HEAD.replaceAll(',', ';')}\r\n12.01.2024;1.200,50;1.300;1.100;1.250,25;10\r\n13.01.2024;1.250,25;1.400;1.200;1.300;20\r\n;;;;;`,
  ],
  [
    'an American spreadsheet',
    `My prices,,,,,\n\n${HEAD}\n1/12/24 0:00,"$1,200.50","1,300",1100,1250.25,10\n1/13/24 0:00,1250.25,1400,1200,1300,20\nTotal,,,,,30`,
  ],
  ["a spreadsheet's day numbers", CLEAN.replace('2024-01-12', '45303').replace('2024-01-13', '45304')],
  ['Unicode text', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
])('%s gives the same candles as a clean file', async (_, content) => {
  expect(await read(content)).toEqual([
    { time: '2024-01-12T00:00:00.000Z', open: '1200.5', high: '1300', low: '1100', close: '1250.25', volume: '10' },
    { time: '2024-01-13T00:00:00.000Z', open: '1250.25', high: '1400', low: '1200', close: '1300', volume: '20' },
  ])
})

test.each([
  ['dates that read either way', `${HEAD}\n01/02/2024,1,1,1,1,1`, /row 2: .*either day first or month first/],
  ['a missing column', 'time,open,high,close\n2024-01-12,1,1,1', /row 1: .*no "low" column/],
  ['a high under its low', CLEAN.replace('1400', '1000'), /row 3: the high \(1000\) is under the low/],
  ['repeats that differ', `${CLEAN}2024-01-12,1,1,1,1,1`, /row 4: .*differs from .*row 2/],
  ['a missing price', CLEAN.replace('1400', ''), /row 3: a price is missing/],
  ['a day that does not exist', CLEAN.replace('01-13', '02-30'), /row 3: "2024-02-30" is not a time/],
  ['times that a spreadsheet rounded', '1.70502E+12,1,1,1,1,1', /row 1: a spreadsheet has rounded/],
  ['an empty file', '', /holds no candles/],
])('%s is refused with its cause', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message)
})

test('dateOrder settles dates that read either way', async () => {
  const [{ time }] = await read(`${HEAD}\n01/02/2024,1,1,1,1,1`, { dateOrder: 'dmy' })
  expect(time).toBe('2024-02-01T00:00:00.000Z')
})

test('a long list behaves as any other, and a backtest sees what is changed in it', async () => {
  const rows = Array.from({ length: 10_001 }, (_, index) => `${1_704_067_200 + index * 3600},2,3,1,2,1000`)
  const candles = await read(rows.join('\n'))
  const second = { time: hour(1), open: '2', high: '3', low: '1', close: '2', volume: '1000' }
  const holding = async () =>
    (await once([], async () => {}, { candles: { [symbol]: candles }, to: hour(3) })).metrics.holdReturnPercent
  expect(candles.slice(1, 2)).toStrictEqual([second])
  expect(await holding()).toBe(0)
  candles[2].close = '3'
  expect(await holding()).toBe(50)
  candles[7].time = hour(9)
  await expect(holding()).rejects.toThrow(`Candle 9 of ${symbol}: ${hour(8)} is not later than the candle before it`)
  candles.length = 3
  candles[2] = { ...candles[2], close: '1' }
  expect(await holding()).toBe(-50)
  expect(JSON.parse(JSON.stringify(candles))).toMatchObject([{ time: hour(0) }, second, { close: '1' }])
  expect(candles[3]).toBeUndefined()
})
