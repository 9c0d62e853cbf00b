import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAmount } from './parse-amount.ts'

test('text is read as the very number that it spells, less outer spaces, or refused', async () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'0019..,-+e x_\n٣'), maxLength: 8 }),
    fc.string({ unit: 'binary' }),
  )
  const holds = (input) => {
    const digits = input.trim()
    const plain = [...digits].every((char) => '0123456789.'.includes(char)) && digits.split('.').every(Boolean)
    if (plain && Number(input) > 0) expect(parseAmount('amount', input).toNumber()).toBe(Number(input))
    else expect(() => parseAmount('amount', input)).toThrow(expect.objectContaining({ code: 'INVALID_AMOUNT' }))
  }
  await fc.assert(fc.property(text, holds), { seed: 1, numRuns: 2000 })
})
