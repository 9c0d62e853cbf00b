import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { buy } from '../../test/desk.ts'
import { on, orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { wires } from '../../test/wires/index.ts'
import { failing } from '../../test/wires/market.ts'

const okxData = (...data) => ({ code: '0', data })
const coinbaseAccount = (currency, free, held = '0') => ({
  currency,
  type: 'ACCOUNT_TYPE_CRYPTO',
  available_balance: { currency, value: free },
  hold: { currency, value: held },
})

test("kraken's coins that earn rewards can be sold, and staked ones are shown apart", async () => {
  const holds = (balance) => ({ balance, hold_trade: '0' })
  const result = { XXBT: holds('0.001'), 'XBT.F': holds('0.5'), 'DOT28.S': holds('7') }
  const { ok, server } = await on('kraken', { routes: { '/Balance': () => ({ error: [], result }) } })
  expect(await ok('getBalances')).toMatchObject({
    balances: [{ asset: 'BTC', free: '0.501', total: '0.501' }],
    elsewhere: [{ asset: 'DOT', total: '7', place: 'earn' }],
  })
  await ok('placeOrder', orders.sell)
  expect(server.orders).toMatchObject([{ fields: { volume: '0.002' } }])
})

test("binance's savings are not taken for a coin, nor LDO for savings", async () => {
  const balances = ['LDBTC', 'LDO'].map((asset) => ({ asset, free: '2', locked: '0' }))
  const { ok } = await on('binance', { routes: { '/account': () => ({ balances }), '/get-funding-asset': () => [] } })
  expect(await ok('getBalances')).toMatchObject({
    balances: [{ asset: 'LDO', total: '2' }],
    elsewhere: [{ asset: 'BTC', total: '2', place: 'earn' }],
  })
})

test('a deposit in the funding account is shown, and named when an order lacks it', async () => {
  const routes = {
    '/account/balance': () => okxData({ details: [] }),
    '/asset/balances': () => okxData({ ccy: 'USDT', bal: '300', availBal: '300', frozenBal: '0' }),
  }
  const { ok, refusal } = await on('okx', { routes })
  expect((await ok('getBalances')).elsewhere).toEqual([{ asset: 'USDT', total: '300', place: 'funding' }])
  expect((await refusal('placeOrder', buy)).message).toMatch(/300 USDT is in its funding account: move it/)
})

test("coinbase's balances come from every page, and count what open orders hold", async () => {
  const accounts = ({ cursor }) =>
    cursor
      ? { accounts: [coinbaseAccount('BTC', '1')], has_next: false, cursor: '' }
      : { accounts: [coinbaseAccount('USDT', '600', '400')], has_next: true, cursor: 'second' }
  const { ok } = await on('coinbase', { routes: { '/brokerage/accounts': accounts } })
  expect((await ok('getBalances')).balances).toEqual([
    { asset: 'BTC', free: '1', total: '1' },
    { asset: 'USDT', free: '600', total: '1000' },
  ])
})

test("coinbase's key signs as it is handed out, on one line", async () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const secret = privateKey.export({ type: 'sec1', format: 'pem' }).replaceAll('\n', '\\n')
  const { ok, server } = await on('coinbase', {}, { apiKey: 'organizations/one/apiKeys/two', secret })
  expect((await ok('getBalances')).balances).toHaveLength(2)
  expect(server.requests.at(-1).headers.authorization).toMatch(/^Bearer ey/)
})

test("a failed probe does not make bitget's unified account a classic one", async () => {
  let probes = 0
  const routes = { '/account/settings': () => (probes++ === 0 ? failing(503, 'Later') : bitgetData({})) }
  const { ok, server } = await on('bitget', { routes })
  expect((await ok('getBalances')).balances).toHaveLength(2)
  expect(server.requests.filter(({ route }) => route.includes('/v2/spot/account'))).toEqual([])
})

test("a clock that is ahead is corrected by the exchange's own, with no setting", async () => {
  const theirs = () => Date.now() - 60_000
  const early = failing(400, { code: -1021, msg: "Timestamp for this request was 1000ms ahead of the server's time." })
  const routes = {
    '/time': () => ({ serverTime: theirs() }),
    '/account': ({ timestamp }) => (timestamp > theirs() + 1000 ? early : wires.binance.routes['/account']()),
  }
  expect((await (await on('binance', { routes })).ok('getBalances')).balances).toHaveLength(2)
})

test("a key that okx's main host does not know points to its regions, which trade alike", async () => {
  const routes = { '/account/balance': () => failing(401, { code: '50119', msg: "API key doesn't exist" }) }
  expect(await (await on('okx', { routes })).refusal('getBalances')).toMatchObject({
    code: 'EXCHANGE_AUTH',
    message: expect.stringContaining('myokx or okxus'),
  })
  for (const driver of ['myokx', 'okxus']) {
    expect(await (await on('okx', {}, { driver })).ok('placeOrder', buy)).toMatchObject({ status: 'filled' })
  }
})
