import { expect, test } from 'vitest'
import { standIn } from '../test/stand-in.ts'
import { bitgetData } from '../test/wires/bitget.ts'
import { bybitResult } from '../test/wires/bybit.ts'
import { kucoinData } from '../test/wires/kucoin.ts'
import { failing } from '../test/wires/market.ts'
import { checkExchanges } from './index.ts'

async function check(id, routes, trading = 'live') {
  const { config, orders } = await standIn(id, { routes })
  const checks = await checkExchanges({ exchanges: { [id]: config }, trading })
  expect(orders).toEqual([])
  return Object.fromEntries(checks.map(({ name, status, detail }) => [name.split(' ')[1], `${status}: ${detail}`]))
}

const pick = (rights, names) => names.filter((_, at) => rights[at])

// Each exchange's account of a key that may [trade, withdraw].
const keyRoutes = {
  binance: ([trade, withdraw]) => ({
    '/apiRestrictions': () => ({ enableSpotAndMarginTrading: trade, enableWithdrawals: withdraw }),
  }),
  okx: (may) => ({
    '/account/config': () => ({
      code: '0',
      data: [{ acctLv: '1', perm: ['read_only', ...pick(may, ['trade', 'withdraw'])].join() }],
    }),
  }),
  bybit: ([trade, withdraw]) => {
    const permissions = { Spot: trade ? ['SpotTrade'] : [], Wallet: withdraw ? ['Withdraw'] : [] }
    return { '/query-api': () => bybitResult({ uta: 1, unified: 0, readOnly: 0, permissions }) }
  },
  kraken: (may) => ({
    '/GetApiKeyInfo': () => ({ error: [], result: { permissions: pick(may, ['modify-trades', 'withdraw-funds']) } }),
  }),
  coinbase: ([can_trade, can_transfer]) => ({ '/key_permissions': () => ({ can_trade, can_transfer }) }),
  kucoin: (may) => ({
    '/user/api-key': () => kucoinData({ permission: ['General', ...pick(may, ['Spot', 'Withdrawal'])].join() }),
  }),
  bitget: (may) => ({ '/account/info': () => bitgetData({ authorities: pick(may, ['stow', 'wwow']) }) }),
}

test.each(Object.entries(keyRoutes))("%s: a key's rights are told apart", async (id, routesFor) => {
  expect((await check(id, routesFor([true, false]))).key).toBe('ok: The key may trade, and may not withdraw.')
  expect((await check(id, routesFor([true, true]))).key).toMatch(/^warning: The key may withdraw/)
  expect((await check(id, routesFor([false, false]))).key).toMatch(/^failed: The key may not trade/)
})

test.each(['gate', 'upbit'])('%s: rights that cannot be read are not passed as safe', async (id) => {
  expect((await check(id, {})).key).toMatch(/^warning: .*could not be read/)
})

test('paper trading needs no right to trade', async () => {
  const routes = { ...keyRoutes.binance([false, false]), '/time': () => ({ serverTime: Date.now() }) }
  expect(await check('binance', routes, 'paper')).toEqual({
    clock: expect.stringMatching(/^ok/),
    key: 'ok: The key may read, and may not withdraw.',
  })
})

test('a refused key and an account that cannot trade each fail with the remedy', async () => {
  const refused = failing(401, { code: -2015, msg: 'Invalid API-key, IP, or permissions for action.' })
  expect((await check('binance', { '/account': () => refused })).key).toMatch(/^failed: .*Check the key/)
  const margin = { '/account/config': () => ({ code: '0', data: [{ acctLv: '3', perm: 'trade' }] }) }
  expect((await check('okx', margin)).account).toMatch(/^failed: .*Switch the account/)
})

test('a misspelt exchange is a finding, not an exception', async () => {
  expect(await checkExchanges({ exchanges: { krakn: {} } })).toEqual([
    { name: 'krakn', status: 'failed', detail: expect.stringContaining('kraken') },
  ])
})
