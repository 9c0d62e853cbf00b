import { runInNewContext } from 'node:vm'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { spendPolicy } from './spend-policy.ts'

const HOUR = 3_600_000
const now = 1000 * HOUR
const scope = { venue: 'kraken', account: 'a', mode: 'live' }
const usd = (amount) => [{ asset: 'USDT', amount, usd: amount }]
const entry = (spend, status = 'done', ago = 0) => ({ spend, status, at: now - ago, startedAt: now - ago })
const decide = (limits, action, entries = [], user = undefined) =>
  spendPolicy(limits)({ action: { scope, spend: [], ...action }, user, ledger: { now, entries } })
const verdict = (...args) => {
  const decision = decide(...args)
  return decision.code ?? decision.verdict
}

test.each([
  ['50', 'allow'],
  ['50.000000000000000000000000000001', 'ask'],
  ['500', 'ask'],
  ['500.01', 'OVER_ACTION_LIMIT'],
  ...['NaN', '-1', '1e3', '', '1,000', 5].map((amount) => [amount, 'INVALID_SPEND']),
])('a spend of %j is %s', (amount, expected) => {
  expect(verdict({ askAboveUsd: '50', maxPerActionUsd: '500' }, { spend: usd(amount) })).toBe(expected)
})

test.each([
  ['done', 24 * HOUR - 1, 'OVER_DAILY_LIMIT'],
  ['done', 24 * HOUR, 'allow'],
  ['failed', 0, 'OVER_DAILY_LIMIT'],
  ['not-done', 0, 'allow'],
  ...['sending', 'unknown', 'open'].map((status) => [status, 900 * HOUR, 'OVER_DAILY_LIMIT']),
])('80 more under a cap of 100, after 80 that is %s and %d ms old, is %s', (status, ago, expected) => {
  expect(verdict({ maxPerDayUsd: '100' }, { spend: usd('80') }, [entry(usd('80'), status, ago)])).toBe(expected)
})

test('a spend with no price is denied under a USD cap, and asks under a USD threshold', () => {
  const spend = [{ asset: 'PEPE', amount: '1' }]
  expect(verdict({ maxPerActionUsd: '9' }, { spend })).toBe('NO_PRICE')
  expect(verdict({ maxPerDayUsd: '9' }, { spend: usd('1') }, [entry(spend)])).toBe('NO_PRICE')
  expect(verdict({ askAboveUsd: '9' }, { spend })).toBe('ask')
  expect(verdict({ maxPerDay: { PEPE: '1' } }, { spend })).toBe('allow')
  expect(verdict({ maxPerActionUsd: '9' }, { spend: [{ asset: 'PEPE', amount: '0.0' }] })).toBe('allow')
})

test('assets are counted apart, and amount and fee together', () => {
  const eth = (amount) => ({ asset: 'ETH', amount })
  expect(
    verdict({ maxPerDay: { eth: '0.3' } }, { spend: [eth('0.1')] }, [entry([eth('0.2')]), entry(usd('999'))]),
  ).toBe('allow')
  expect(verdict({ maxPerAction: { ETH: '1' } }, { spend: [eth('1'), eth('0.001')] })).toBe('OVER_ACTION_LIMIT')
  expect(verdict({ askAbove: { ETH: '1' } }, { spend: [eth('2')] })).toBe('ask')
})

test.each([
  [{}, 'ask'],
  [{ maxPerDay: { BTC: '1' }, allowedAssets: ['USDT'], maxActionsPerHour: 9 }, 'ask'],
  [{ maxPerDay: { tether: '5' } }, 'allow'],
  [{ maxPerDay: { tether: '4' } }, 'OVER_DAILY_LIMIT'],
  [{ askAbove: { usdt: '5' } }, 'allow'],
])('under %j, a spend of 5 USDT, which is also called Tether, is %s', (limits, expected) => {
  expect(verdict(limits, { spend: usd('5'), aliases: { USDT: ['Tether'] } })).toBe(expected)
})

test.each([{ purpose: { kind: 'cancel' } }, { remedy: true }])('past a cap, %j asks and is not denied', (kind) =>
  expect(verdict({ maxPerDayUsd: '10' }, { spend: usd('1'), ...kind }, [entry(usd('10'))])).toBe('ask'),
)

test('an order of exactly the cap is told of the fee that takes it over', () => {
  const purpose = { kind: 'trade', gives: { asset: 'USDT', amount: '500' }, gets: { asset: 'BTC' } }
  const { reason } = decide({ maxPerActionUsd: '500' }, { spend: usd('500.5'), purpose })
  expect(reason).toBe('This spends up to 500.5 USD, with 0.5 in fees; the limit for one action is 500 USD.')
})

test('a spent budget does not bar a cancellation', () => {
  const limits = { maxPerDayUsd: '10', maxActionsPerHour: 2 }
  const entries = [entry(usd('20'), 'open'), entry([], 'not-done', HOUR - 1)]
  expect(verdict(limits, {}, entries)).toBe('OVER_HOURLY_LIMIT')
  expect(verdict(limits, { remedy: true }, entries)).toBe('allow')
  expect(verdict(limits, {}, [entries[0], entry([], 'done', HOUR)])).toBe('allow')
})

test.each([
  [
    { allowedAssets: ['usdt', 'BTC'], maxPerDayUsd: '1' },
    { spend: usd('1'), receive: [{ asset: 'BTC', amount: '1' }] },
    'allow',
  ],
  [{ allowedAssets: ['USDT'] }, { spend: usd('1'), receive: [{ asset: 'PEPE', amount: '1' }] }, 'ASSET_NOT_ALLOWED'],
  [{ allowedAssets: [] }, { spend: usd('1') }, 'ASSET_NOT_ALLOWED'],
  [{ allowedVenues: ['Kraken'] }, {}, 'allow'],
  [{ allowedVenues: ['kraken'] }, { scope: { account: 'a', mode: 'live' } }, 'VENUE_NOT_ALLOWED'],
  [{ allowedRecipients: ['0xabc'] }, { recipient: '0xABc' }, 'allow'],
  [{ allowedRecipients: ['So1ana'] }, { recipient: 'so1ana' }, 'RECIPIENT_NOT_ALLOWED'],
  [{ allowedRecipients: [] }, {}, 'allow'],
])('%j on %j is %s', (limits, action, expected) => expect(verdict(limits, action)).toBe(expected))

test('a misspelt or malformed limit is an error', () => {
  expect(() => spendPolicy({ maxPerDayUSD: '1' })).toThrow('Did you mean "maxPerDayUsd"?')
  const malformed = [
    undefined,
    [],
    { maxPerDayUsd: 100 },
    { maxPerDayUsd: '1,000' },
    { maxPerDayUsd: null },
    { maxPerDay: '5' },
    { maxPerDay: new Map([['BTC', '1']]) },
    { maxPerDay: { BTC: '-1' } },
    ...['$BTC', 'BTC/USDT', 'BTC ', ''].map((asset) => ({ maxPerDay: { [asset]: '1' } })),
    { maxPositionUsd: '5' },
    { maxActionsPerHour: 1.5 },
    { allowedAssets: 'BTC' },
    { allowedVenues: [''] },
  ]
  for (const limits of malformed)
    expect(() => spendPolicy(limits)).toThrow(expect.objectContaining({ code: 'INVALID_POLICY' }))
})

test('limits may depend on the user, and a user with none is not let through', async () => {
  const table = { ann: { maxPerActionUsd: '5' }, bob: { maxPerActionUsd: '50' } }
  expect(verdict((user) => table[user], { spend: usd('9') }, [], 'ann')).toBe('OVER_ACTION_LIMIT')
  expect(await decide(async (user) => table[user], { spend: usd('9') }, [], 'bob')).toEqual({ verdict: 'allow' })
  expect(() => decide((user) => table[user], {}, [], 'eve')).toThrow('no limits')
})

test('budgets show what is left', () => {
  const policy = spendPolicy({ askAboveUsd: '5', maxPerDayUsd: '100', maxPerDay: { USDT: '10' }, maxActionsPerHour: 3 })
  expect(policy.budgets({ ledger: { now, entries: [entry(usd('12.5'))] } })).toEqual([
    { name: 'askAboveUsd', unit: 'USD', limit: '5' },
    { name: 'maxPerDayUsd', unit: 'USD', limit: '100', used: '12.5', remaining: '87.5' },
    { name: 'maxPerDay', unit: 'USDT', limit: '10', used: '12.5', remaining: '0' },
    { name: 'maxActionsPerHour', unit: 'actions', limit: '3', used: '1', remaining: '2' },
  ])
})

test('over any sequence, an action is allowed exactly when the last 24 hours have room for it', async () => {
  const decimal = (wei) => `${wei / 10n ** 18n}.${String(wei % 10n ** 18n).padStart(18, '0')}`
  const wei = fc.bigInt(1n, 10n ** 30n)
  const property = fc.property(wei, fc.array(fc.tuple(wei, fc.nat(12)), { size: 'medium' }), (cap, steps) => {
    const policy = spendPolicy({ maxPerDayUsd: decimal(cap) })
    const ledger = { now, entries: [] }
    for (const [wanted, hours] of steps) {
      ledger.now += hours * HOUR
      const used = ledger.entries
        .filter(({ at }) => ledger.now - at < 24 * HOUR)
        .reduce((total, each) => total + each.amount, 0n)
      for (const amount of [cap - used + 1n, wanted % (cap + 1n)]) {
        const spend = usd(decimal(amount))
        const allowed = policy({ action: { scope, spend }, ledger }).verdict === 'allow'
        expect(allowed).toBe(used + amount <= cap)
        if (allowed) ledger.entries.push({ status: 'done', at: ledger.now, spend, amount })
      }
    }
  })
  await fc.assert(property, { seed: 1 })
})

test('limits that are inherited or behind getters are refused, not dropped', () => {
  class Account {
    get maxPerDayUsd() {
      return '1'
    }
  }
  const hidden = [new Account(), Object.create({ maxPerDayUsd: '1' }), { maxPerDay: Object.create({ USDT: '1' }) }]
  for (const limits of hidden) {
    expect(() => spendPolicy(limits)).toThrow(expect.objectContaining({ code: 'INVALID_POLICY' }))
    expect(() => decide(() => limits, { spend: usd('9') })).toThrow(expect.objectContaining({ code: 'INVALID_POLICY' }))
  }
  const plain = [Object.assign(Object.create(null), { maxPerDayUsd: '1' }), runInNewContext(`({ maxPerDayUsd: '1' })`)]
  for (const limits of plain) expect(verdict(limits, { spend: usd('9') })).toBe('OVER_DAILY_LIMIT')
})
