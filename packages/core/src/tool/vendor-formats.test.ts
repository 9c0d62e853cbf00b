import * as fc from 'fast-check'
import { expect, expectTypeOf, test } from 'vitest'
import { z } from 'zod'
import { toolAliases } from './alias.ts'
import { defineAction } from './define-action.ts'
import { defineTool } from './define-tool.ts'
import { dropNulls } from './mend-value.ts'
import { readOnly } from './read-only.ts'
import { validate } from './validate.ts'
import { toAnthropicTool, toOpenAITool } from './vendor-formats.ts'

const tool = (input, rest = {}) =>
  defineTool({ name: 'wallet.send', description: 'Sends.', input, execute() {}, ...rest })
const market = z.object({ type: z.literal('market'), note: z.string().nullable() })
const limit = z.object({ type: z.literal('limit'), price: z.string(), note: z.string().optional() })

test('aliases are safe, distinct, reversible and independent of the other tools', async () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 90 }),
    fc.constantFrom('a.b', 'a_b', 'a b', '1a', 'x'.repeat(65), 'x'.repeat(66)),
  )
  const property = fc.property(fc.uniqueArray(name), (names) => {
    const { toAlias, toName } = toolAliases(names)
    for (const each of names) {
      expect(toAlias(each)).toMatch(/^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/)
      expect(toName(toAlias(each))).toBe(each)
      expect(toolAliases([]).toAlias(each)).toBe(toAlias(each))
    }
  })
  await fc.assert(property, { seed: 1 })
})

test('a real name wins over an equal alias', () => {
  const taken = toolAliases([]).toAlias('a.b')
  const { toAlias, toName } = toolAliases(['a.b', taken])
  expect([toAlias(taken), toName(toAlias('a.b'))]).toEqual([taken, 'a.b'])
})

test('a union at the root is sent as a plain object', () => {
  const { name, input_schema } = toAnthropicTool(tool(z.discriminatedUnion('type', [market, limit])))
  expect(name).toMatch(/^wallet_send_\w{6}$/)
  expect(Object.keys(input_schema).sort()).toEqual([
    'additionalProperties',
    'description',
    'properties',
    'required',
    'type',
  ])
  expect(input_schema.required).toEqual(['type'])
  expect(input_schema.description).toContain('{ type: "market", note } or { type: "limit", price, note? }')
})

test('strict mode makes optional fields nullable at every depth, and dropNulls undoes it', async () => {
  const tree = z.object({
    label: z.string().optional(),
    get children() {
      return z.array(tree)
    },
  })
  const send = tool(z.object({ limit: z.number().default(5), orders: z.array(z.union([market, limit])), tree }))
  const { strict, parameters } = toOpenAITool(send, { strict: true })
  const written = {
    limit: null,
    orders: [
      { type: 'market', note: null },
      { type: 'limit', price: '1', note: null },
    ],
    tree: { label: null, children: [{ label: null, children: [] }] },
  }
  expect([strict, parameters.required]).toEqual([true, ['limit', 'orders', 'tree']])
  expect((await validate(parameters, written)).ok).toBe(true)
  expect(dropNulls(written, send.inputSchema)).toStrictEqual({
    orders: [
      { type: 'market', note: null },
      { type: 'limit', price: '1' },
    ],
    tree: { children: [{ children: [] }] },
  })
  expect(dropNulls({ tree: null, extra: null }, send.inputSchema)).toEqual({ tree: null, extra: null })
})

test.each([
  ['an open map', z.object({ tags: z.record(z.string(), z.string()) })],
  ['a tuple', z.object({ pair: z.tuple([z.string(), z.number()]) })],
  ['any value', z.object({ value: z.unknown() })],
  ['a field that is both optional and nullable', z.object({ note: z.string().nullish() })],
  ['a union at the root', z.union([market, limit])],
])('%s is sent without strict mode', (_name, input) => {
  expect(toOpenAITool(tool(input), { strict: true })).toMatchObject({ strict: false, parameters: { type: 'object' } })
})

test('readOnly keeps only what reads', () => {
  const input = { type: 'object' }
  const pay = defineAction({ name: 'pay', description: '', input, prepare() {}, execute() {}, reconcile() {} })
  const read = tool(input, { readOnly: true })
  const kept = readOnly({ read, write: tool(input), pay, absent: undefined })
  expect(kept).toEqual({ read })
  expectTypeOf(kept).not.toHaveProperty('pay')
})
