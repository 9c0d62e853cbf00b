import { expect, test } from 'vitest'
import { decimal } from './decimal.ts'

test('sums and products lose no digit, and print no exponent', () => {
  expect(decimal('0.3').minus('0.1').toString()).toBe('0.2')
  expect(`${decimal(1e-7).times('0.001')}`).toBe('0.0000000001')
  expect(JSON.stringify(decimal(10n ** 30n).plus('0.000000000000000001'))).toBe(
    `"1${'0'.repeat(30)}.${'0'.repeat(17)}1"`,
  )
})

test('a quotient is cut to a length that tools take, wherever it stands in a chain', () => {
  expect(decimal('1').plus('1').div(3).toString()).toBe(`0.${'6'.repeat(33)}7`)
  expect(
    decimal('1')
      .div(8)
      .plus(`1${'0'.repeat(40)}`)
      .toString(),
  ).toBe(`1${'0'.repeat(40)}.125`)
  expect(() => decimal('1').div(0)).toThrow('cannot be divided by 0')
})

test.each(['1,000', '', ' 1', '0x10', NaN, Infinity, undefined, '1e99999'])('%j is refused', (value) => {
  expect(() => decimal(value)).toThrow('is not a decimal number')
})
