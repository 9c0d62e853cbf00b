import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseEnvFile } from './env-file.ts'

const parse = (text) => Object.fromEntries(parseEnvFile(text, '.env'))

test.each([
  'A=b#c=',
  'export A=b#c=',
  '  A = b#c=  ',
  'A="b#c=" # why',
  "A='b#c='",
  'A=b#c= # why',
  '# why\n\nA=“b#c=”',
  'A=b#c=\nA=',
])('reads %j', (text) => {
  expect(parse(text)).toEqual({ A: 'b#c=' })
})

test('reads values of several lines, Windows paths and empty values', () => {
  expect(parse('A="one\ntwo\\nthree"\nB="C:\\new"\nC= # none')).toEqual({ A: 'one\ntwo\nthree', B: 'C:\\new', C: '' })
})

test.each([
  ['A=1\nhunter2', '.env:2: this is not an assignment'],
  ['A="hunter2\nB=2', '.env:1: A has no closing quote'],
  ['A="hunter2" x', 'goes on after its closing quote'],
  ['A=hunter2\nA=other', '.env:2: A is set a second time'],
])('refuses %j without quoting it', (text, message) => {
  expect(() => parse(text)).toThrow(message)
  expect(() => parse(text)).not.toThrow('hunter2')
})

test('any quoted value comes back whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a "\'#=\\\n$가') }), (value) => {
      expect(parse(`A="${value.replace(/["\\]/g, '\\$&')}"\nB=1`)).toEqual({ A: value, B: '1' })
    }),
    { seed: 4, numRuns: 500 },
  )
})
