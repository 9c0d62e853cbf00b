import { expect, test } from 'vitest'
import { parseJson } from './parse-json.ts'

test.each(['0', '-0.0', '1.10', '1e3', '9007199254740991', '1000000000000000000000', '0.10000000000000001', '"1e999"'])(
  '%s is read as JSON reads it',
  (text) => expect(parseJson(`{"a":[${text}]}`)).toEqual({ a: [JSON.parse(text)] }),
)

test.each([
  '1234567890123456789',
  '9007199254740993',
  '1.000000000000000001',
  '0.123456789012345678',
  '1e999',
  '1e-999',
])('%s is refused, and not rounded', (text) =>
  expect(() => parseJson(`{"a":[${text}]}`)).toThrow(`The number ${text} would be rounded`),
)
