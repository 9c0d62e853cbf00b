import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { readField, toField, toFields } from './fields.ts'

const read = (schema: z.ZodType, text: string) => readField(toField('size', z.toJSONSchema(schema), true), text)

test('each kind of property gets a control that can express it', () => {
  const schema = z.object({
    symbol: z.string(),
    side: z.enum(['buy', 'sell']),
    limit: z.int().nullable().default(5),
    dry: z.boolean().optional(),
    block: z.union([z.literal('latest'), z.string(), z.int()]),
    tokens: z.array(z.string()),
  })
  const fields = toFields(z.toJSONSchema(schema, { io: 'input' }))
  expect(fields?.map(({ kind }) => kind)).toEqual(['text', 'choice', 'number', 'choice', 'text', 'json'])
  expect(fields?.map(({ required }) => required)).toEqual([true, true, false, false, true, true])
})

test('amounts stay as typed, and an empty control is left out', () => {
  expect(read(z.string(), '0.10000000000000000001')).toBe('0.10000000000000000001')
  expect(read(z.boolean(), '1')).toBe(false)
  expect(read(z.number(), '')).toBeUndefined()
})

test.each(['1,000', '1e3', '0x10', ' ', '9007199254740993'])('"%s" is not guessed at as a number', (text) => {
  expect(() => read(z.number(), text)).toThrow('size must be a plain number')
})

test('any JSON at all can be given as a schema', async () => {
  const keyword = fc.constantFrom('type', 'anyOf', 'oneOf', 'enum', 'const', 'description', 'default')
  const property = fc.oneof(fc.jsonValue(), fc.dictionary(keyword, fc.jsonValue()))
  const check = fc.property(property, fc.jsonValue(), (a, required) => {
    expect(toFields({ type: 'object', properties: { a }, required })).toMatchObject([{ name: 'a' }])
  })
  await fc.assert(check, { seed: 8, numRuns: 500 })
})

test("a graph's field takes the kind of its default, and one with none is not guessed at", () => {
  const schema = { type: 'object', properties: { stake: {}, laps: {}, dry: {}, symbols: {}, held: {}, size: {} } }
  const fields = toFields(schema, { stake: '100', laps: 0, dry: false, symbols: [], held: null })
  expect(fields?.map(({ kind }) => kind)).toEqual(['text', 'number', 'choice', 'json', 'any', 'any'])
})

test('a long number in JSON is refused, not rounded', () => {
  expect(() => read(z.array(z.number()), '[1234567890123456789]')).toThrow('would lose digits')
})
