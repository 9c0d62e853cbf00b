// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the file's own variables.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseEnvFile } from './env-file.ts'

const parse = (text) =>
  Object.fromEntries([...parseEnvFile(text, '.env', { SET: 'out' })].map(([name, { value }]) => [name, value]))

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
  ['A="1\n2"\n\nhunter2', '.env:4: this is not an assignment'],
  ['A=hunter2\nA=other', '.env:2: A is set a second time'],
])('refuses %j without quoting it', (text, message) => {
  expect(() => parse(text)).toThrow(message)
  expect(() => parse(text)).not.toThrow('hunter2')
})

test('any quoted value comes back whole', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a "\'#=\\\n$가') }), (value) => {
      expect(parse(`A="${value.replace(/["\\]/g, '\\$&')}"\nB=1`)).toEqual({ A: value, B: '1' })
    }),
    { seed: 4, numRuns: 500 },
  )
})

test('a variable that is set is expanded, except in single quotes', () => {
  expect(parse("A=a\nB=${A}/${SET}\nC='${A}'\nD=p$A${NONE}")).toEqual({
    A: 'a',
    B: 'a/out',
    C: '${A}',
    D: 'p$A${NONE}',
  })
  const doubling = Array.from({ length: 40 }, (_, at) => `V${at + 1}=\${V${at}}\${V${at}}`)
  expect(() => parse(['V0=x', ...doubling].join('\n'))).toThrow('expand to more than 1 MB')
})
