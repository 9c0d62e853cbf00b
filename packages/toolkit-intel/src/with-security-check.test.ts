import { createRuntime, defineAction, spendPolicy } from '@capstan/core'
import { expect, test } from 'vitest'
import { jsonServer } from '../../../test/json-server.ts'
import { cleanAddress, cleanToken, TOKEN, WALLET } from '../test/fixtures.ts'
import { withSecurityCheck } from './index.ts'

const swap = { receive: [{ asset: 'NEW', amount: '1' }], plan: { chainId: 1, tokens: [TOKEN] } }
const unlisted = { ...swap, unchecked: 'It was not checked.' }
const sale = {
  ...swap,
  purpose: { kind: 'trade', gives: { asset: 'ETH', address: TOKEN, amount: '1' }, gets: { asset: 'NEW' } },
}
const exit = {
  ...swap,
  purpose: { kind: 'exit', gives: { asset: 'ETH', amount: '1' }, gets: { asset: 'USDC', dollar: true } },
}
const transfer = { recipient: WALLET, plan: { chainId: 1, tokens: [TOKEN] } }

/** Runs one action under the check, against a GoPlus that adds `flags` to clean reports. */
async function run(
  prepared,
  flags,
  { limits = { maxPerDayUsd: '1000' }, inner = spendPolicy(limits), ...options } = {},
) {
  const { baseUrl, requests } = await jsonServer(({ url }) => {
    const result = url.pathname.includes('token_')
      ? { [TOKEN]: { ...cleanToken, ...flags } }
      : { ...cleanAddress, ...flags }
    return flags ? { code: 1, result } : { code: 5000 }
  })
  let sent = 0
  const action = defineAction({
    name: 'act',
    description: '',
    input: { type: 'object' },
    prepare: () => ({
      summary: 'Act.',
      scope: { account: 'a', mode: 'sandbox' },
      spend: [{ asset: 'ETH', amount: '1', usd: '9' }],
      ...prepared,
    }),
    execute: () => ({ status: 'done', output: ++sent }),
    reconcile: () => ({ status: 'unknown', reason: '' }),
  })
  const policy = withSecurityCheck(inner, { goplus: { baseUrl }, ...options })
  const result = await createRuntime({ policy }).call(action, {})
  expect(sent).toBe(result.status === 'ok' ? 1 : 0)
  return [result.code ?? result.status, requests.length]
}

test.each([
  ['a clean swap is checked once', swap, {}, {}, ['ok', 1]],
  ['a honeypot is denied', swap, { is_honeypot: '1', trust_list: '1' }, {}, ['SECURITY_RISK', 1]],
  ['a warning asks', swap, { is_mintable: '1' }, {}, ['waiting', 1]],
  ["a token on GoPlus's trust list may have warnings", swap, { is_proxy: '1', trust_list: '1' }, {}, ['ok', 1]],
  ['an absent flag asks', swap, { is_honeypot: undefined }, {}, ['waiting', 1]],
  ['an outage asks', swap, undefined, {}, ['waiting', 1]],
  ['an outage can deny', swap, undefined, { onUnknown: 'deny' }, ['SECURITY_UNKNOWN', 1]],
  ['a trusted token is not checked', swap, { is_honeypot: '1' }, { trusted: [TOKEN] }, ['ok', 0]],
  ['a sanctioned recipient is denied', transfer, { sanctioned: '1' }, {}, ['SECURITY_RISK', 1]],
  ['a bad token can be sold', sale, { is_honeypot: '1' }, {}, ['ok', 0]],
  ['an outage bars no exit', exit, undefined, { onUnknown: 'deny', inner: () => ({ verdict: 'allow' }) }, ['ok', 0]],
  [
    'a bad token can be withdrawn',
    { ...swap, plan: { ...swap.plan, outflow: [] } },
    { is_honeypot: '1' },
    {},
    ['ok', 0],
  ],
  ['a token that it clears is no longer unchecked', unlisted, {}, {}, ['ok', 1]],
  [
    'a token as GoPlus really reports it is clear',
    swap,
    { cannot_sell_all: undefined, transfer_tax: '' },
    {},
    ['ok', 1],
  ],
  ['a counterfeit is denied', swap, { fake_token: { value: 1, true_token_address: WALLET } }, {}, ['SECURITY_RISK', 1]],
  ['a transfer tax of 90% is denied', swap, { transfer_tax: '0.9' }, {}, ['SECURITY_RISK', 1]],
  ['a bad token can be sent away', transfer, { is_honeypot: '1' }, {}, ['ok', 1]],
  ['an exchange order is left alone', { plan: {} }, undefined, {}, ['ok', 0]],
  ["the policy's denial stands", swap, {}, { limits: { maxPerActionUsd: '1' } }, ['OVER_ACTION_LIMIT', 0]],
  ["the policy's question stands", swap, {}, { limits: { askAboveUsd: '1' } }, ['waiting', 1]],
  ['a malformed verdict still fails', swap, { is_mintable: '1' }, { inner: () => 'deny' }, ['POLICY_FAILED', 0]],
])('%s', async (_name, prepared, flags, options, expected) => {
  expect(await run(prepared, flags, options)).toEqual(expected)
})

test("the policy's budgets are still shown", () => {
  const { budgets } = withSecurityCheck(spendPolicy({ askAboveUsd: '5' }))
  expect(budgets({ ledger: { now: 0, entries: [] } })).toMatchObject([{ limit: '5' }])
})

test.each([{ onUnknown: 'Deny' }, { onUnkown: 'deny' }, { trusted: ['USDC'] }, { goplus: { key: 'k' } }])(
  'the setting %j is refused',
  (options) => {
    expect(() => withSecurityCheck(spendPolicy({}), options)).toThrow(
      expect.objectContaining({ code: 'INVALID_OPTION' }),
    )
  },
)
