import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonical, decode, encode } from './codec.ts'
import { copyOutput, copyValue } from './copy.ts'

const roundTrip = (value) => decode(encode(copyValue(value, 'It')))

test('any storable value comes back exactly', async () => {
  const key = fc.oneof(fc.constantFrom('$', 'v', '__proto__', 'toJSON'), fc.string({ unit: 'binary' }))
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      fc.oneof(fc.constantFrom(null, undefined, -0, 'bigint', '{"$":', '\0\ud800'), fc.boolean(), fc.double()),
      fc.oneof(fc.string({ unit: 'binary' }), fc.bigInt(), fc.date(), fc.uint8Array()),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
      fc.array(fc.tuple(tie('value'), tie('value')), { maxLength: 3 }).map((pairs) => new Map(pairs)),
      fc.array(tie('value'), { maxLength: 3 }).map((items) => new Set(items)),
    ),
  }))
  await fc.assert(
    fc.property(value, (given) => {
      expect(roundTrip(given)).toStrictEqual(given)
      expect(encode(given).isWellFormed() && !encode(given).includes('\0')).toBe(true)
    }),
    { seed: 3, numRuns: 2000 },
  )
})

test('data that looks like a tag stays data', () => {
  expect(roundTrip({ $: 'bigint', v: '1' })).toStrictEqual({ $: 'bigint', v: '1' })
  expect(() => decode('{"$":"Function","v":"1"}')).toThrow(/unknown kind/)
})

test('buffers and objects with no prototype keep their kind', () => {
  expect(Buffer.isBuffer(roundTrip(Buffer.from('hi')))).toBe(true)
  expect(Object.getPrototypeOf(roundTrip(Object.create(null)))).toBe(null)
})

test('what cannot be stored is refused with its field', () => {
  const loop = {}
  loop.self = loop
  expect(() => copyValue({ a: [{ b: new URL('http://x') }] }, 'It')).toThrow('"a[0].b" is an instance of URL')
  expect(() => copyValue({ f() {} }, 'It')).toThrow('"f" is a function')
  expect(() => copyValue(loop, 'It')).toThrow(/circular/)
  expect(() => copyValue({ big: 'x'.repeat(17 * 2 ** 20) }, 'It')).toThrow(/"big".*16 MiB/)
})

test("a tool's output is converted instead", () => {
  expect(copyOutput({ url: new URL('http://x/'), f() {}, n: 1n }, 'It')).toEqual({ url: 'http://x/', n: 1n })
})

test('the canonical form ignores key order and nothing else', () => {
  expect(canonical({ a: 1, b: { c: 2, d: 3 } })).toBe(canonical({ b: { d: 3, c: 2 }, a: 1, e: undefined }))
  expect(canonical({ a: 1 })).not.toBe(canonical({ a: '1' }))
})
