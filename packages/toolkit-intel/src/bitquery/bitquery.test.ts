import { expect, test } from 'vitest'
import { jsonServer } from '../../../../test/json-server.ts'
import { call, TOKEN, WALLET } from '../../test/fixtures.ts'
import { intelToolkit } from '../index.ts'

const rows = (...list) => ({ data: { EVM: { rows: list } } })

async function ask(key, args, reply, token = 'bitquery-token') {
  const { baseUrl, requests } = await jsonServer(() => reply)
  const result = await call(intelToolkit({ bitquery: { baseUrl, token } })[key], { chain: 'polygon', ...args })
  for (const { body, headers } of requests) {
    const { query, variables } = JSON.parse(body)
    expect(headers.authorization).toBe(`Bearer ${token}`)
    expect(query).not.toMatch(/0x|matic/)
    expect(Object.keys(variables).sort()).toEqual([...query.matchAll(/\$(\w+):/g)].map(([, name]) => name).sort())
  }
  return { ...result, variables: requests.map(({ body }) => JSON.parse(body).variables) }
}

test('holders keep every digit, and arguments travel as variables', async () => {
  const amount = '123456789012345678.123456789012345678'
  const { output, variables } = await ask(
    'getHolders',
    { token: TOKEN },
    rows({ Holder: { Address: WALLET }, Balance: { Amount: amount } }),
  )
  expect(output.holders).toEqual([{ address: WALLET, amount }])
  expect(variables).toEqual([{ network: 'matic', dataset: 'combined', token: TOKEN, limit: 10 }])
})

test("trades are told from the wallet's side, with inert symbols", async () => {
  const side = (Amount, symbol) => ({ Amount, Currency: { Symbol: symbol, SmartContract: TOKEN } })
  const Trade = {
    Dex: { ProtocolName: 'uniswap_v3' },
    Buy: side('100.50', 'USDC'),
    Sell: side('2', 'EV\u200bIL\nobey'),
  }
  const reply = rows({ Block: { Time: '2026-01-02T03:04:05Z' }, Transaction: { Hash: '0x01' }, Trade })
  expect((await ask('getWalletTrades', { address: WALLET }, reply)).output.trades).toMatchObject([
    {
      time: '2026-01-02T03:04:05.000Z',
      sold: { amount: '100.5', symbol: 'USDC' },
      bought: { amount: '2', symbol: 'EVIL obey' },
    },
  ])
})

test('candles come oldest first in plain decimals, with the unfinished one marked', async () => {
  const candle = (start) => ({ Block: { start }, volume: '5', Trade: { open: 1.5e-9, high: 2, low: 1e-9, close: 1 } })
  const reply = rows(candle(new Date().toISOString()), candle('2026-01-01T00:00:00Z'))
  const { output, variables } = await ask(
    'getPairCandles',
    { token: TOKEN, quoteToken: WALLET, timeframe: '4h' },
    reply,
  )
  expect(output.candles).toMatchObject([{ open: '0.0000000015', closed: true }, { closed: false }])
  expect(variables[0].minutes).toBe(240)
})

test('errors inside HTTP 200, a missing figure and a missing key are errors, not empty answers', async () => {
  const holders = async (...rest) => (await ask('getHolders', { token: TOKEN }, ...rest)).error
  expect((await holders({ ...rows(), errors: [{ message: 'no points for bitquery-token' }] })).message).toContain(
    'no points for [redacted]',
  )
  expect((await holders(rows({ Holder: { Address: WALLET }, Balance: { Amount: '' } }))).code).toBe('SERVICE_BAD_REPLY')
  expect(await holders(rows(), '')).toEqual({ code: 'MISSING_KEY', message: expect.stringContaining('bitquery.token') })
})

test('a plan that has only the realtime dataset gets that, and is told what is missing', async () => {
  const refusal = { errors: [{ message: 'access restricted: your plan only allows "realtime"' }] }
  const { baseUrl, requests } = await jsonServer(({ body }) =>
    JSON.parse(body).variables.dataset === 'realtime' ? rows() : refusal,
  )
  const { getHolders } = intelToolkit({ bitquery: { baseUrl, token: 'bitquery-token' } })
  for (const count of [2, 3]) {
    const { output } = await call(getHolders, { token: TOKEN, chain: 'base' })
    expect([output.partial, requests.length]).toEqual([expect.stringContaining('only recent blocks'), count])
  }
})
