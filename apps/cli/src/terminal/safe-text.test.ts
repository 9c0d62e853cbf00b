import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeJson, safeLine, safeText } from './safe-text.ts'

test('escape sequences, carriage returns and direction marks cannot act', () => {
  expect(safeText('pay\u001b[2K\r 1\u009b2J\u202e ETH\n\t비트코인 比特币')).toBe('pay[2K 12J ETH\n\t비트코인 比特币')
  expect(safeLine('USDC\nApprove? [y]')).toBe('USDC Approve? [y]')
})

test('JSON keeps its value and holds no control character', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a"\\\n\u001b\u007f\u009b\u202e\u2028가') }), (text) => {
      const json = safeJson(JSON.stringify(text))
      expect(JSON.parse(json)).toBe(text)
      expect(json).toMatch(/^[ -~가]*$/)
    }),
    { seed: 5 },
  )
})
