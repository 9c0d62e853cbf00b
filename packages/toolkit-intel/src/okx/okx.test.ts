import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { jsonServer } from '../../../../test/json-server.ts'
import { call, TOKEN } from '../../test/fixtures.ts'
import { intelToolkit } from '../index.ts'

const keys = { apiKey: 'okx-api-key', secret: 'okx-secret', passphrase: 'okx-passphrase' }

async function ask(key, args, data, changes = {}) {
  const { baseUrl, requests } = await jsonServer(({ method, url, headers, body }) => {
    const signed = headers['ok-access-timestamp'] + method + url.pathname + url.search + body
    const good = headers['ok-access-sign'] === createHmac('sha256', keys.secret).update(signed).digest('base64')
    return good && headers['ok-access-passphrase'] === keys.passphrase
      ? { code: '0', msg: '', data }
      : { code: '50113', msg: 'Invalid Sign' }
  })
  const tool = intelToolkit({ okx: { baseUrl, ...keys, ...changes } })[key]
  return { ...(await call(tool, { token: TOKEN, chain: 'bsc', ...args })), requests }
}

test('a price is asked for by a signed POST', async () => {
  const { output, requests } = await ask('getTokenPrice', {}, [{ price: '0.000012', time: '1767225600000' }])
  expect(output).toMatchObject({ price: '0.000012', quote: 'USD', time: '2026-01-01T00:00:00.000Z' })
  expect(JSON.parse(requests[0].body)).toEqual([{ chainIndex: '56', tokenContractAddress: TOKEN }])
})

test('daily candles are asked for in UTC by a signed GET, and come oldest first', async () => {
  const data = [
    ['1767312000000', '2', '3', '1', '2.5', '10', '25', '0'],
    ['1767225600000', '1', '2', '1', '2', '7', '14', '1'],
  ]
  const { output, requests } = await ask('getTokenCandles', { timeframe: '1d' }, data)
  expect(output.candles).toMatchObject([
    { close: '2', volumeUsd: '14', closed: true },
    { close: '2.5', closed: false },
  ])
  expect(requests[0].url.searchParams.get('bar')).toBe('1Dutc')
})

test.each([
  ['NO_PRICE', [], {}],
  ['NO_PRICE', [{ price: '0', time: '1' }], {}],
  ['SERVICE_AUTH', [], { secret: 'another-secret' }],
  ['MISSING_KEY', [], { passphrase: undefined }],
])('%s is reported (case %#)', async (code, data, changes) => {
  expect((await ask('getTokenPrice', {}, data, changes)).error.code).toBe(code)
})
