import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatPrice } from './format.ts'
import { constantProductOut, minimumOut, priceImpact } from './route.ts'

const seeded = { seed: 7, numRuns: 300 }
const units = fc.bigInt(1n, 10n ** 30n)

test('the minimum output is the least that keeps within the slippage', async () => {
  await fc.assert(
    fc.property(units, fc.integer({ min: 0, max: 5000 }), (quoted, bps) => {
      const within = (out) => (quoted - out) * 10_000n <= quoted * BigInt(bps)
      expect([within(minimumOut(quoted, bps)), within(minimumOut(quoted, bps) - 1n)]).toEqual([true, false])
    }),
    seeded,
  )
})

test('a price is right to nine digits at any scale', async () => {
  const decimals = fc.integer({ min: 0, max: 24 })
  await fc.assert(
    fc.property(units, units, decimals, decimals, (out, given, outDecimals, inDecimals) => {
      const price = formatPrice({ out, in: given }, { out: outDecimals, in: inDecimals })
      expect(price).toMatch(/^\d+(\.\d+)?$/)
      expect(Number(price) / ((Number(out) / Number(given)) * 10 ** (inDecimals - outDecimals))).toBeCloseTo(1, 8)
    }),
    seeded,
  )
})

test('swapping as much as a pool holds halves the price', () => {
  const pool = { fee: 0, reserveIn: 1000n, reserveOut: 4000n, mid: { in: 1000n, out: 4000n } }
  expect(priceImpact([pool], 1000n, constantProductOut([pool], 1000n))).toBe(500_000n)
})
