import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { project } from '../apps/cli/test/project.ts'

const file = join(import.meta.dirname, 'trend.ts')
const policy = { maxPerDayUsd: '20000' }

/** An exchange, and inputs with which the bot buys at once. Its prices follow the time of day. */
async function risingMarket() {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  for (const coin of ['BTC', 'ETH', 'SOL', 'BNB', 'XRP', 'DOGE', 'LINK']) {
    const rows = await (await fetch(`${exchange.url}/api/v3/klines?symbol=${coin}USDT&interval=4h&limit=201`)).json()
    const closes: number[] = rows.slice(0, -1).map((row) => Number(row[4]))
    const isAbove = (period: number) => closes.at(-1) * period > 1.001 * closes.slice(-period).reduce((a, b) => a + b)
    const period = [200, 100, 50, 20, 10, 5, 3, 2].find(isAbove)
    if (period) return { exchange, input: JSON.stringify({ symbols: [`${coin}/USDT`], period }) }
  }
  throw new Error('Every market is falling.')
}

test('it is backtested', async () => {
  const { json } = await project({ 'capstan.yaml': JSON.stringify({ policy }) })
  const { code, value } = await json('backtest', file, '--sandbox', '--from', '2024-01-01', '--to', '2024-07-01')
  expect(code).toBe(0)
  expect(value.fills[0]).toMatchObject({ symbol: 'BTC/USDT', side: 'buy' })
  expect(value.metrics.trades).toBeGreaterThan(0)
})

test.each(['paper', 'sandbox'])('the same file buys with a stop: %s', async (mode) => {
  const { exchange, input } = await risingMarket()
  const { json, folder } = await project()
  const exchanges = { binance: { baseUrl: exchange.url } }
  writeFileSync(join(folder, 'capstan.yaml'), JSON.stringify({ policy, ...(mode === 'paper' && { exchanges }) }))
  const flags = mode === 'sandbox' ? ['--sandbox'] : []
  const { code, value } = await json('run', file, '--input', input, ...flags)
  expect(code).toBe(3)
  expect(value.actions).toMatchObject([{ tool: 'cex_place_bracket', status: 'done' }])
  const portfolio = await json('tools', 'call', 'cex_get_portfolio', '{}', ...flags)
  expect(portfolio.value.output).toMatchObject({ mode, brackets: [{ status: 'protected' }] })
  expect(exchange.orders()).toEqual([])
})
