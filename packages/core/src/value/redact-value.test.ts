import { expect, test } from 'vitest'
import { createRuntime, defineTool, registerSecret } from '../index.ts'
import { redactValue } from './redact-value.ts'

const SECRET = 'a-secret-of-this-test'
registerSecret(SECRET)

function linked(count) {
  const tokens = Array.from({ length: count }, (_, index) => ({ index }))
  for (const token of tokens) token.others = tokens.filter((other) => other !== token)
  return tokens
}

test('a secret is hidden on every path to it, and what holds none is not copied', () => {
  const [first, , last] = linked(3)
  const clean = { at: new Date(0) }
  Object.assign(last, { keys: new Map([[SECRET, new Set([`key ${SECRET}`])]]), clean })
  const hidden = redactValue(first)
  const far = hidden.others[0].others[0].others[1]
  expect(far.keys).toEqual(new Map([['[redacted]', new Set(['key [redacted]'])]]))
  expect(far.clean).toBe(clean)
  expect(redactValue(clean)).toBe(clean)
})

test('a result whose objects all refer to each other is refused, and does not freeze the process', async () => {
  const execute = () => linked(40)[0]
  const tool = defineTool({ name: 'pairs', description: 'Pairs.', readOnly: true, input: { type: 'object' }, execute })
  expect(await createRuntime().call(tool, {}, { id: 'x' })).toMatchObject({ error: { code: 'VALUE_TOO_LARGE' } })
})
