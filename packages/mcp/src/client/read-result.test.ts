import { createRuntime, defineAgent } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { expect, test } from 'vitest'
import { connect } from '../../test/connect.ts'
import { startOddListener } from '../../test/odd-listener.ts'

const text = (text) => ({ type: 'text', text })
const start = async () => connect({ url: (await startOddListener()).urls.http })
const answered = async (message) => (await start()).call('as_told', { json: JSON.stringify(message) })

test.each([
  [-32603, 'Internal error', 'unknown'],
  [-32001, 'Request timed out', 'unknown'],
  [-32602, 'Output validation error: no id', 'unknown'],
  [-32602, 'Invalid params', 'error'],
])('error %i, "%s", from a tool that writes is %s', async (code, message, status) => {
  expect((await answered({ error: { code, message } })).status).toBe(status)
})

test.each([
  [{}, ['Only 3 of 10 were sent'], { _content: 'Only 3 of 10 were sent' }],
  [{ sent: 3 }, ['{\n "sent": 3\n}'], { sent: 3 }],
  [{ result: ['a', { b: 1 }] }, ['a', '{"b": 1}'], { result: ['a', { b: 1 }] }],
])('%j with the text %j is %j', async (structuredContent, texts, output) => {
  expect((await answered({ result: { structuredContent, content: texts.map(text) } })).output).toEqual(output)
})

test('a model reads a mention of each picture, sound and file, and code gets their bytes', async () => {
  const data = 'QUJD'.repeat(1000)
  const content = [
    text('BTC, daily.'),
    { type: 'image', mimeType: 'image/png', data },
    { type: 'audio', mimeType: 'audio/wav', data },
    { type: 'resource', resource: { uri: 'file:///chart.pdf', blob: data } },
  ]
  const mcp = await start()
  const args = { json: JSON.stringify({ result: { content } }) }
  const model = scriptedModel([{ calls: [{ name: 'as_told', args }] }, 'Seen.'])
  await createRuntime().run(defineAgent({ name: 'analyst', model, tools: mcp.tools }), 'Show the chart.')
  const shown = model.requests[1].messages.at(-1).text
  expect(shown).toMatch(/BTC, daily.*image\/png/)
  expect([shown.includes('QUJD'), shown.match(/3000 bytes, not shown/g).length]).toEqual([false, 3])
  expect((await mcp.call('as_told', args)).output).toEqual({ content })
})
