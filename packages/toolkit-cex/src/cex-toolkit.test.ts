import { redact } from '@capstan/core'
import { expect, test } from 'vitest'
import * as entry from './index.ts'

const { cexToolkit } = entry

test('the package exports the toolkit and its checks', () =>
  expect(Object.keys(entry).sort()).toEqual(['cexToolkit', 'checkExchanges', 'defineStrategy']))

test('it only reads until trading is set, and then only placing and cancelling write', () => {
  const writers = (toolkit) => Object.values(toolkit).flatMap(({ name, readOnly }) => (readOnly ? [] : name))
  expect(writers(cexToolkit())).toEqual([])
  expect(writers(cexToolkit({ trading: 'paper' }))).toEqual([
    'cex_place_order',
    'cex_place_bracket',
    'cex_protect',
    'cex_cancel_order',
    'cex_wait_for_order',
  ])
})

test('keys are hidden from the moment they are given', () => {
  cexToolkit({ exchanges: { okx: { apiKey: 'key-of-this-test', password: 'phrase-of-this-test' } } })
  expect(redact('key-of-this-test phrase-of-this-test')).toBe('[redacted] [redacted]')
})

test.each([
  [{ trading: true }, "'paper' or 'live'"],
  [{ tradng: 'paper' }, '"trading"'],
  [{ exchanges: ['kraken'] }, 'kraken: {}'],
  [{ exchanges: { kraken: { baseURL: 'http://127.0.0.1:1' } } }, '"baseUrl"'],
  [{ exchanges: { kraken: { baseUrl: 'localhost' } } }, 'not a URL'],
  [{ exchanges: { kraken: { sandbox: true } } }, 'real exchange'],
  [{ exchanges: { kraken: { client: {}, baseUrl: 'http://127.0.0.1:1', sandbox: true } } }, 'on the instance'],
  [{ exchanges: { kraken: { client: {}, apiKey: 'another-key-of-this-test' } } }, 'no effect beside a client'],
  [{ exchanges: { kraken: { lagMs: -1 } } }, 'milliseconds'],
  [{ maxSlippagePercent: 1 }, 'string'],
  [{ paper: { balances: { USDT: '1,000' } } }, 'paper.balances.USDT'],
])('%j is refused with the fix', (options, fix) => expect(() => cexToolkit(options)).toThrow(fix))
