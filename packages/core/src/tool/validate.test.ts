import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { registerSecret } from '../errors/secrets.ts'
import { toJsonSchema } from './to-json-schema.ts'
import { checkSchema, validate } from './validate.ts'

const problem = async (schema, value) => (await validate(schema, value)).message
const accepts = async (schema, value) => (await validate(schema, value)).ok
const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest })
const text = { type: 'string' }

describe('messages name the field and the fix', () => {
  const order = z.object({
    symbol: z.string().describe('Such as BTC/USDT'),
    side: z.enum(['buy', 'sell']).default('buy'),
    amount: z
      .string()
      .refine((value) => value !== '0', 'must be above zero')
      .optional(),
    legs: z.array(z.object({ size: z.number().max(5) })).optional(),
  })
  test.each([
    [{}, '"symbol" is required. (Such as BTC/USDT)'],
    [{ symbol: 'a', amount: 5 }, '"amount" must be a string, not 5. Write it in quotes: "5".'],
    [{ symbol: 'a', amount: null }, '"amount" must be a string, not null. If it is optional, leave it out.'],
    [{ symbol: 'a', side: 'BUY' }, '"side" must be one of "buy", "sell", not "BUY".'],
    [{ symbol: 'a', amont: '1' }, '"amont" is not a known field. Did you mean "amount"?'],
    [
      { symbol: 'a', limitPrice: '1' },
      '"limitPrice" is not a known field. The fields are: symbol, side, amount, legs.',
    ],
    [{ symbol: 'a', legs: [{ size: 9 }] }, '"legs[0].size" must be <= 5, not 9.'],
    [{ symbol: 'a', amount: '0' }, '"amount": must be above zero.'],
    [[], 'The value must be an object, not an array.'],
  ])('%j', async (value, message) => expect(await problem(order, value)).toBe(message))

  test('defaults are applied to a copy', async () => {
    const value = Object.freeze({ symbol: 'a' })
    expect(await validate(order, value)).toEqual({ ok: true, value: { symbol: 'a', side: 'buy' } })
  })

  test('a union is explained by the branch that was meant', async () => {
    const union = z.discriminatedUnion('type', [
      z.object({ type: z.literal('market') }),
      z.object({ type: z.literal('limit'), price: z.string() }),
    ])
    expect(await problem(union, { type: 'limit' })).toBe('"price" is required.')
    expect(await problem(union, { type: 'market', price: '1' })).toBe(
      '"price" is not a known field. The fields are: type.',
    )
    expect(await problem(union, { type: 'stop' })).toBe('"type" must be "market" or "limit", not "stop".')
    expect(await problem(z.object({ a: z.string().nullable() }), { a: true })).toBe(
      '"a" must be a string or null, not true.',
    )
    const either = z.union([z.object({ amount: z.string() }), z.object({ cost: z.string() })])
    expect(await problem(either, {})).toContain('"amount" is required. Or: "cost" is required.')
  })

  test('a huge wrong value gives a short message with no secret', async () => {
    const secret = `sk-${'x'.repeat(200)}`
    registerSecret(secret)
    const message = await problem(z.array(z.number()), Array(50_000).fill(secret))
    expect(message.length).toBeLessThan(600)
    expect(message).not.toContain('xxxx')
  })
})

describe('objects that are silent on extras are closed', () => {
  const base = object({ a: text })
  test.each([
    ['a tool with no arguments', { type: 'object' }, {}, { x: 1 }],
    ['inside a list', object({ l: { type: 'array', items: base } }), { l: [{ a: '' }] }, { l: [{ x: 1 }] }],
    ['allOf', { allOf: [base, object({ b: text })] }, { a: '', b: '' }, { a: '', x: 1 }],
    [
      'a $ref with siblings',
      { $defs: { base }, $ref: '#/$defs/base', properties: { b: text } },
      { a: '', b: '' },
      { x: 1 },
    ],
    [
      'a definition used whole and in a piece',
      object(
        { whole: { $ref: '#/$defs/base' }, more: { allOf: [{ $ref: '#/$defs/base' }, object({ b: text })] } },
        { $defs: { base } },
      ),
      { whole: { a: '' }, more: { a: '', b: '' } },
      { whole: { b: '' } },
    ],
    [
      'a member described twice',
      { allOf: [object({ o: base }), object({ o: object({ b: text }) })] },
      { o: { a: '', b: '' } },
      { o: { x: 1 } },
    ],
    [
      'oneOf beside properties',
      object({ a: text, b: text }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
      { a: '' },
      { a: '', x: 1 },
    ],
    [
      'if and then',
      // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword.
      object({ a: text }, { if: object({ a: { const: 'y' } }), then: object({ b: text }) }),
      { a: 'y', b: '' },
      { a: 'n', b: '' },
    ],
    [
      'not',
      object({ a: text, b: text }, { not: object({ a: { const: 'no' } }) }),
      { a: 'yes', b: '' },
      { a: 'no', b: '' },
    ],
    ['recursion', object({ next: { $ref: '#' } }), { next: { next: {} } }, { next: { x: 1 } }],
    ['a required name with no schema', object({}, { required: ['a'] }), { a: 1 }, { a: 1, x: 1 }],
    [
      'draft 7',
      { $schema: 'http://json-schema.org/draft-07/schema#', allOf: [base, object({ t: { items: [text] } })] },
      { a: '', t: ['', 1] },
      { x: 1 },
    ],
    [
      'a Zod intersection',
      z.intersection(z.object({ a: z.string() }), z.object({ b: z.string() })),
      { a: '', b: '' },
      { a: '', b: '', x: 1 },
    ],
    ['a field named like a keyword', object({ properties: base }), { properties: { a: '' } }, { properties: { x: 1 } }],
  ])('%s', async (_name, schema, good, bad) => {
    expect(await validate(schema, good)).toMatchObject({ ok: true })
    expect(await accepts(schema, bad)).toBe(false)
  })

  test('maps and objects that say so stay open', async () => {
    expect(await accepts(z.looseObject({}), { x: 1 })).toBe(true)
    expect(await accepts(z.record(z.string(), z.number()), { x: 1 })).toBe(true)
    expect(await accepts(object({ headers: { type: 'object' } }), { headers: { x: 1 } })).toBe(true)
  })

  test('the original schema is left alone', () => {
    expect(toJsonSchema(base)).toEqual({ ...object({ a: text }), additionalProperties: false })
    expect(base).toEqual(object({ a: text }))
  })
})

test('awkward but legal schemas work', async () => {
  expect(await accepts({ type: 'string', pattern: '^[\\w\\-\\_]+$' }, 'a-b')).toBe(true)
  expect(await accepts({ type: 'number', multipleOf: 0.01 }, 19.99)).toBe(true)
  expect(await accepts({ type: 'number' }, Number.NaN)).toBe(false)
  expect(await accepts({ $async: true, type: 'number' }, 'a')).toBe(false)
  expect(await accepts({ $id: 'same', type: 'number' }, 1)).toBe(true)
  expect(await accepts({ $id: 'same', type: 'string' }, 'a')).toBe(true)
  expect(
    await accepts(
      z.string().refine(async (value) => value === 'a'),
      'b',
    ),
  ).toBe(false)
})

test('a schema that cannot be used accepts nothing', async () => {
  for (const schema of [{ type: 'dict' }, { $ref: 'elsewhere.json' }, z.object({ at: z.date() })]) {
    expect(await problem(schema, {})).toContain('could not be checked')
    await expect(checkSchema(schema)).rejects.toMatchObject({ code: 'INVALID_SCHEMA' })
  }
})

test('any value gets the verdict of a strict Zod schema, and an explanation', async () => {
  const shape = { a: z.union([z.string(), z.array(z.number())]).optional(), b: z.boolean().nullable().optional() }
  const [ours, strict] = [z.object(shape), z.strictObject(shape)]
  const values = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(fc.constantFrom('a', 'b', 'toString'), fc.jsonValue({ maxDepth: 1 })),
  )
  const property = fc.asyncProperty(values, async (value) => {
    const result = await validate(ours, value)
    expect(result.ok).toBe(strict.safeParse(value).success)
    expect(result.message ?? 'fine').toMatch(/^(?!.*could not be checked)./)
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test('a pattern that backtracks without end is given up, and the schema still works', async () => {
  const schema = { type: 'string', pattern: '^([a-zA-Z0-9]+\\s?)*$' }
  const stuck = await validate(schema, 'Quarterly treasury rebalancing summary for December, final')
  expect(stuck).toEqual({ ok: false, message: expect.stringContaining('within 250 ms') })
  expect(await validate(schema, 'Quarterly summary')).toEqual({ ok: true, value: 'Quarterly summary' })
  expect(await validate(schema, 'a,')).toEqual({ ok: false, message: expect.stringContaining('must match') })
})
