import { expect, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

const BOT = `
import { defineStrategy } from '@capstan/toolkit-cex'
export default defineStrategy({
  name: 'always', symbols: ['BTC/USDT'], timeframe: '1d', stake: '100', stopLoss: '50%', enter: () => true,
})`
const days = Array.from(
  { length: 20 },
  (_, day) => `2024-01-${10 + day},${100 + day},${101 + day},${100 + day},${101 + day},9999`,
)

test("the console backtests the project's graph on its candle files, and values and closes a wallet's position", async () => {
  const { start } = await project({
    'capstan.yaml':
      'graphs: [bot.ts]\npolicy: { maxPerDayUsd: 5000 }\nschedules: [{ name: yearly, graph: always, cron: "0 0 15 1 *", input: { stake: "300" } }]',
    'bot.ts': BOT,
    'candles/BTC-USDT.csv': ['time,open,high,low,close,volume', ...days].join('\n'),
  })
  const { seen, child, ended } = start('serve', '--sandbox', '--port', '0')
  await expect.poll(() => seen.stdout + seen.stderr, PATIENCE).toContain('#token=')
  const [, url, token] = /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(seen.stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const call = async (path: string, body?: object) =>
    (await fetch(url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) })).json()
  async function backtest(request: object) {
    const { id } = await call('/backtests', { graph: 'always', candles: ['BTC-USDT.csv'], ...request })
    await expect
      .poll(async () => (await call(`/backtests/${id}`)).status, { ...PATIENCE, interval: 500 })
      .not.toBe('running')
    return call(`/backtests/${id}`)
  }

  expect(await call('/backtests')).toMatchObject({
    graphs: [{ name: 'yearly', defaults: { stake: '300' } }, { defaults: { stake: '100' } }],
    candles: ['BTC-USDT.csv'],
  })
  const { report, error } = await backtest({ input: { stake: '1000' } })
  expect(error).toBeUndefined()
  expect(Number(report.fills[0].amount) * Number(report.fills[0].price)).toBeCloseTo(1000, -1)
  const [fired] = (await backtest({ graph: 'yearly' })).report.fills
  expect(Number(fired.amount) * Number(fired.price)).toBeCloseTo(300, -1)
  expect(await backtest({ from: 'soon' })).toMatchObject({ status: 'failed', error: expect.stringContaining('soon') })

  const swap = await call('/tools/dex_swap/call', { args: { tokenIn: 'USDC', tokenOut: 'ETH', amount: '100' } })
  expect(swap).toMatchObject({ status: 'ok' })
  await call('/tools/cex_place_bracket/call', { args: { symbol: 'ETH/USDT', cost: '100', stopLoss: '20%' } })
  const { accounts, positions, valueUsd } = await call('/portfolio')
  expect(accounts).toEqual(
    expect.arrayContaining(['exchange', 'wallet'].map((kind) => expect.objectContaining({ kind, counted: true }))),
  )
  expect(Number(valueUsd)).toBeCloseTo(
    accounts.reduce((sum, { totalUsd }) => sum + Number(totalUsd), 0),
    1,
  )
  // The sandbox's exchange and its chain have one name.
  const { venue, account, asset, address = asset, brackets } = positions.find(({ onChain }) => onChain)
  expect(brackets).toEqual([])
  expect(positions.map(({ partial, valueUsd }) => partial ?? Math.round(valueUsd / 10))).toEqual([10, 10])
  expect(await call('/positions/close', { venue, account, asset: address })).toMatchObject({ status: 'ok' })
  expect((await call('/portfolio')).positions).toMatchObject([{ onChain: false, brackets: [{}] }])
  child.kill('SIGTERM')
  await ended
}, 180_000)
