import { expect, test } from 'vitest'
import { readAnswer } from './read-answer.ts'

test.each([
  ['0.10', { type: 'string' }, '0.10'],
  ['0.10', undefined, '0.10'],
  ['"quoted"', undefined, 'quoted'],
  ['{"a":1}', undefined, { a: 1 }],
  ['true', undefined, true],
  ['42', undefined, 42],
  ['5', { type: 'number' }, 5],
  ['Yes', { type: 'boolean' }, true],
  ['no', { type: 'boolean' }, false],
  ['{"size":2}', { type: 'object' }, { size: 2 }],
  ['1234567890123456789', undefined, '1234567890123456789'],
  ['1234567890123456789', { type: 'string' }, '1234567890123456789'],
  ['five', { type: 'number' }, 'five'],
])('%s under %j is %j', (text, schema, value) => {
  expect(readAnswer(text, schema)).toEqual(value)
})

test.each([
  ['1234567890123456789', { type: 'integer' }],
  ['{"id":1234567890123456789}', undefined],
])('%s under %j is refused, and not rounded', (text, schema) => {
  expect(() => readAnswer(text, schema)).toThrow('would be rounded')
})
