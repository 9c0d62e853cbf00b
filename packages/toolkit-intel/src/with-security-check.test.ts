import { createRuntime, defineAction, spendPolicy } from '@capstan/core'
import { expect, test } from 'vitest'
import { jsonServer } from '../../../test/json-server.ts'
import { cleanAddress, cleanToken, TOKEN, WALLET } from '../test/fixtures.ts'
import { withSecurityCheck } from './index.ts'

const swap = { receive: [{ asset: 'NEW', amount: '1' }], plan: { chainId: 1, tokens: [TOKEN] } }
const transfer = { recipient: WALLET, plan: { chainId: 1, tokens: [TOKEN] } }

/** Runs one action under the check, against a GoPlus that adds `flags` to clean reports. */
async function run(prepared, flags, { limits = {}, inner = spendPolicy(limits), ...options } = {}) {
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
