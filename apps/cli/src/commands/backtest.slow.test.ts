import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { project } from '../../test/project.ts'

const bot = `import { defineStrategy } from '@capstan/toolkit-cex'
  export default defineStrategy({
    name: 'mine', symbols: ['BTC/USDT'], timeframe: '1d', stake: '1000', params: { period: 5 },
    enter: (market, { period }) => market.close > market.sma(period),
    exit: (market, { period }) => market.close < market.sma(period),
  })`

test('candles are downloaded once, backtested, and written up', async () => {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  const config = JSON.stringify({ exchanges: { binance: { baseUrl: exchange.url } } })
  const { capstan, json, folder } = await project({ 'bot.ts': bot, 'capstan.yaml': config })
  const download = async (to: string) =>
    (await json('candles', 'download', 'BTC/USDT', '--from', '2024-01-01', '--to', to)).value
  expect(await download('2024-03-01')).toMatchObject({ candles: 1440, added: 1440, gaps: [] })
  const { file, ...more } = await download('2024-03-02')
  expect(more).toMatchObject({ candles: 1464, added: 24 })

  const { code, stdout, stderr } = await capstan(
    'backtest',
    'bot.ts',
    '--candles',
    file,
    '--fills',
    'f.csv',
    '--report',
    'r.html',
  )
  expect(code, stderr).toBe(0)
  expect(stdout).toMatch(/Strategy +Buy and hold[\s\S]*Return +-?[\d.]+% +-?[\d.]+%/)
  expect(stderr).toContain('Too few trades')
  expect(readFileSync(join(folder, 'f.csv'), 'utf8')).toMatch(
    /^time,symbol,side,amount,price,fee\n2024-.*,BTC\/USDT,buy,/,
  )
  expect(readFileSync(join(folder, 'r.html'), 'utf8')).toContain('Monthly returns')
  expect(existsSync(join(folder, 'data'))).toBe(false)
})

test('a sweep gives what each backtest gives alone, and says that its candles are generated', async () => {
  const { json } = await project({ 'bot.ts': bot })
  const period = ['--sandbox', '--from', '2024-01-01', '--to', '2024-07-01']
  const { rows, warnings } = (await json('backtest', 'bot.ts', ...period, '--sweep', 'period=3,10')).value
  expect(warnings[0]).toContain('generated')
  expect(rows.map(({ input }) => input.period).sort()).toEqual([10, 3])
  const { input, tuned } = rows[1]
  const alone = await json('backtest', 'bot.ts', ...period, '--to', tuned.to, '--input', JSON.stringify(input))
  expect(alone.value.metrics).toEqual(tuned.metrics)
})

test('bad candles are refused with their row', async () => {
  const { capstan } = await project({ 'bot.ts': bot, 'btc.csv': 'date,open,high,low,close\n01/02/2024,1,1,1,1' })
  expect(await capstan('backtest', 'bot.ts', '--candles', 'btc.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/row 2[\s\S]*--date-order/),
  })
})
