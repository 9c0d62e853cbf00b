import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromAbiValue, parseSignature, toAbiValue } from './abi-values.ts'

const inputOf = (type) => parseSignature('function', `f(${type})`).inputs[0]

test.each([
  ['uint256', '123456789012345678901234567890', 123456789012345678901234567890n],
  ['int8', -5, -5n],
  ['bool', 'false', false],
  ['uint8[2]', '[1, "2"]', [1n, 2n]],
  ['(uint8,bool)[]', '[[1, true]]', [[1n, true]]],
])('%s takes %j', (type, given, value) => expect(toAbiValue(inputOf(type), given)).toEqual(value))

test.each([
  ['uint256', 1e21],
  ['uint256', '1.5'],
  ['uint256', ''],
  ['uint8', 256],
  ['bool', 'no'],
  ['bytes', '0x123'],
  ['bytes4', '0x12'],
  ['uint256[]', '[12345678901234567890]'],
  ['(uint8,bool)', '[1]'],
])('%s refuses %j', (type, given) => expect(() => toAbiValue(inputOf(type), given)).toThrow('does not fit'))

test('any signature and argument is parsed or refused with a code', async () => {
  const types = fc.constantFrom('uint8', 'address', 'bool[]', '(string,bytes)', 'bytes32', 'uint7', '(', 'x y z')
  const signature = fc.oneof(
    fc.string(),
    types.map((type) => `f(${type})`),
  )
  await fc.assert(
    fc.property(signature, fc.oneof(fc.string(), fc.json(), fc.double()), (text, given) => {
      try {
        for (const input of parseSignature('function', text).inputs) toAbiValue(input, given)
      } catch (error) {
        expect(error.code).toMatch(/^INVALID_(ABI|ADDRESS)$/)
      }
    }),
    { seed: 2, numRuns: 1000 },
  )
})

test('decoded values are bounded and inert', () => {
  expect(fromAbiValue({ a: 1n, b: 'x\n\u001b[2Jy' })).toEqual({ a: '1', b: 'x [2Jy' })
  expect(fromAbiValue(Array(5000).fill(1n))).toHaveLength(101)
})
