import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluate } from './evaluate.ts'

test.each([
  ['0.1 + 0.2', '0.3'],
  ['2 + 3 * 4 - 6 / 4', '12.5'],
  ['-2^2', '-4'],
  ['2 ** 3 ** 2', '512'],
  ['2^-2', '0.25'],
  ['2^256 - 1', (2n ** 256n - 1n).toString()],
  ['1e-18 × 3', '0.000000000000000003'],
  ['15% of 80', '12'],
  ['200 * (1 + 5%)', '210'],
  ['10 % 3', '1'],
  ['100% - 5% + 2%', '0.97'],
  ['1+'.repeat(499) + 1, '500'],
  ['round(2.675, 2) + max(1, 200, 3) + SQRT(16)', '206.68'],
])('%s is exactly %s', (expression, result) => expect(evaluate(expression)).toEqual({ result, exact: true }))

test.each([
  ['1/3', `0.${'3'.repeat(34)}`],
  ['1/3*3', '1'],
  ['2^0.5', '1.414213562373095048801688724209698'],
  ['ln(exp(2))', '2'],
])('%s is about %s', (expression, result) => expect(evaluate(expression)).toEqual({ result, exact: false }))

test.each([
  ['1/0', 'division by zero'],
  ['sqrt(-1)', 'finite real'],
  ['9^9^9^9', 'out of range'],
  ['1e-99999999999999999', 'out of range'],
  ['1,000 * 2', 'ambiguous'],
  ['200 + 5%', 'ambiguous'],
  ['2 BTC', 'Expected an operator'],
  ['(1 + 2', 'Expected ")"'],
  ['', 'Expected a number'],
  ['sqr(4)', 'Did you mean "sqrt"?'],
  ['constructor(1)', 'not a known function'],
  ['abs(1, 2)', 'cannot take 2'],
])('%j is refused', (expression, message) => expect(() => evaluate(expression)).toThrow(message))

test('whole-number arithmetic agrees with bigint', async () => {
  const property = fc.property(fc.bigInt(), fc.bigInt(), fc.bigInt(), (a, b, c) => {
    expect(evaluate(`${a} - ${b} * (${c} + ${a})`)).toEqual({ result: String(a - b * (c + a)), exact: true })
  })
  await fc.assert(property, { seed: 1 })
})

test('any text gives a plain decimal or INVALID_EXPRESSION', async () => {
  const piece = fc.constantFrom(...'0 1 7 .5 1e300 + - * / ^ % ( ) ( ) , of pi ln( sqrt( exp( round( é'.split(' '), ' ')
  const text = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' }), fc.constant('('.repeat(1000)))
  const property = fc.property(text, (expression) => {
    let outcome: string
    try {
      outcome = evaluate(expression).result
    } catch (error) {
      outcome = error.code
    }
    expect(outcome).toMatch(/^(-?\d+(\.\d+)?|INVALID_EXPRESSION)$/)
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})
