import { expect, test } from 'vitest'
import { scriptedModel } from './scripted-model.ts'

test('follows its script, streams, and says when the script has ended', async () => {
  const model = scriptedModel([
    { calls: [{ name: 'price', args: { a: 1 } }] },
    new Error('Down.'),
    (_, { turn }) => `Turn ${turn}`,
  ])
  const deltas = []
  const ask = () => model.generate({ messages: [], tools: [] }, { onDelta: ({ text }) => deltas.push(text) })
  expect(await ask()).toMatchObject({ finish: 'tool-calls', calls: [{ name: 'price', arguments: '{"a":1}' }] })
  await expect(ask()).rejects.toThrow('Down.')
  expect([(await ask()).text, deltas]).toEqual(['Turn 2', ['Turn ', '2']])
  await expect(ask()).rejects.toMatchObject({ code: 'SCRIPT_ENDED' })
})

test('each request is remembered as it was, though its list of messages is reused', async () => {
  const model = scriptedModel(() => 'Ok.')
  const messages = []
  const say = (text) => ({ role: 'user', text })
  for (const change of [
    () => messages.push(say('a')),
    () => messages.push(say('b')),
    () => messages.splice(0, 2, say('c')),
  ]) {
    change()
    await model.generate({ messages, tools: [] })
  }
  expect(model.requests.map((request) => request.messages.map(({ text }) => text).join(''))).toEqual(['a', 'ab', 'c'])
})
