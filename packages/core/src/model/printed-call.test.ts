import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { toolAliases } from '../tool/alias.ts'
import { printsCall, recoverCall } from './printed-call.ts'

const request = { messages: [], tools: ['sell', 'a.b'].map((name) => ({ name, description: '', inputSchema: {} })) }
const reply = (text, finish = 'stop') => ({ text, calls: [], finish, usage: { inputTokens: 0, outputTokens: 0 } })
const call = '{"name": "sell", "arguments": {"price": 65000}}'

test.each([
  call,
  `\`\`\`json\n${call}\n\`\`\``,
  ` <tool_call>${call}</tool_call>\n`,
  call.replace('arguments', 'parameters'),
])('recovers %j', (text) =>
  expect(recoverCall(reply(text), request).calls).toMatchObject([{ name: 'sell', arguments: '{"price":65000}' }]),
)

test('recovers a call printed under its alias', () => {
  const text = call.replace('sell', toolAliases([]).toAlias('a.b'))
  expect(recoverCall(reply(text), request).calls[0].name).toBe('a.b')
})

test('leaves alone an unknown tool, further fields, and a reply that was cut off', () => {
  for (const given of [
    reply(call.replace('sell', 'buy')),
    reply(call.replace('{', '{"example": true,')),
    reply(call, 'length'),
  ]) {
    expect(recoverCall(given, request)).toBeUndefined()
  }
  expect(printsCall(reply('The set {1, 2} has a "name": "sell".'), request)).toBe(false)
})

test('a call within prose, or any part of a call, is noticed but never run', async () => {
  const prose = fc.stringMatching(/^[a-z][ -~]{0,20}$/)
  const spoiled = fc.oneof(
    prose.chain((words) =>
      fc.constantFrom(`${words} ${call}`, `${call} ${words}`, `${words}\n\`\`\`\n${call}\n\`\`\``),
    ),
    fc.integer({ min: 30, max: call.length - 1 }).map((end) => call.slice(0, end)),
  )
  const property = fc.property(spoiled, (text) => {
    expect([recoverCall(reply(text), request), printsCall(reply(text), request)]).toEqual([undefined, true])
  })
  await fc.assert(property, { seed: 5 })
})
