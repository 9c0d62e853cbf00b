import * as fc from 'fast-check'
import { formatUnits } from 'viem'
import { expect, test } from 'vitest'
import { parseAddress } from './address.ts'
import { parseAmount, toUsd } from './amount.ts'

const usdc = { symbol: 'USDC', decimals: 6 }
const seeded = { seed: 5, numRuns: 500 }

test('2.01 USDC is exactly 2,010,000 units', () => {
  expect(parseAmount('2.01', usdc)).toBe(2_010_000n)
  expect(parseAmount('2.0100000000', usdc)).toBe(2_010_000n)
})

test.each([
  '0.0000019',
  '8.5e-7',
  '-1',
  '+1',
  '0',
  '0.0',
  '',
  '1 000',
  '1,000',
  '.5',
  '1.',
  '0x10',
  'NaN',
  '１',
  '1\n2',
  '9'.repeat(90),
])('the amount %j is refused', (text) =>
  expect(() => parseAmount(text, usdc)).toThrow(expect.objectContaining({ code: 'INVALID_AMOUNT' })),
)

test('every amount survives formatting and parsing', async () => {
  await fc.assert(
    fc.property(fc.bigInt(1n, 2n ** 200n), fc.integer({ min: 0, max: 36 }), (units, decimals) => {
      expect(parseAmount(formatUnits(units, decimals), { symbol: 'X', decimals })).toBe(units)
    }),
    seeded,
  )
})

test('any text is read as written or refused with a code', async () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[0-9.e-]{1,10}$/), fc.stringMatching(/^0x[0-9a-fA-F]{39,41}$/))
  const attempt = (parse) => {
    try {
      return parse()
    } catch (error) {
      expect(error.code).toMatch(/^INVALID_(AMOUNT|ADDRESS)$/)
    }
  }
  await fc.assert(
    fc.property(text, (given) => {
      const units = attempt(() => parseAmount(given, usdc))
      if (units !== undefined) expect(Number(formatUnits(units, 6))).toBe(Number(given))
      const address = attempt(() => parseAddress(given))
      if (address !== undefined) expect(address.toLowerCase()).toBe(given.toLowerCase())
    }),
    seeded,
  )
})

test('a USD value is never rounded down', () => {
  expect(toUsd(1n, 18, '3000')).toBe('0.000001')
  expect(toUsd(1_500_000n, 6, '0.9998')).toBe('1.4997')
})

test('outer spaces are trimmed', () => expect(parseAmount(' 1.5\n', usdc)).toBe(1_500_000n))
