import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { anthropic } from '@capstan/anthropic'
import { createRuntime } from '@capstan/core'
import { ollama } from '@capstan/ollama'
import { gemini, openai, openaiCompatible } from '@capstan/openai'
import { expect, onTestFinished, test } from 'vitest'
import { modelServer } from '../../test/project.ts'
import { createToolbox } from '../toolbox/toolbox.ts'
import { assistant } from './assistant.ts'

const MODELS = {
  openai: (url) => openai({ apiKey: 'key', baseURL: `${url}/v1` }),
  anthropic: (url) => anthropic({ apiKey: 'key', baseURL: url }),
  gemini: (url) => gemini({ apiKey: 'key', baseURL: `${url}/v1` }),
  compatible: (url) => openaiCompatible({ model: 'm', baseURL: `${url}/v1` }),
  ollama: (url) => ollama({ baseURL: url }),
}

async function setUp(vendor, script, mode = 'sandbox') {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-assistant-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const settings = { flags: {}, config: {}, env: { CAPSTAN_HOME: folder }, folder, mode, store: ':memory:' }
  const tools = await (await createToolbox(settings, [])).loadAll()
  const server = await modelServer(script)
  const agent = assistant(settings, { lead: MODELS[vendor](server.url), fallbacks: [] }, tools)
  const runtime = createRuntime()
  onTestFinished(() => runtime.close())
  return { server, tools, ask: (question, options?) => runtime.run(agent, question, options) }
}

test.each(
  Object.keys(MODELS).flatMap((vendor) => [
    [vendor, 'sandbox'],
    [vendor, 'paper'],
  ]),
)('the first request to %s in %s mode is at most 9 kB, whichever tool the question is about', async (vendor, mode) => {
  const { server, tools, ask } = await setUp(vendor, Array(200).fill('Done.'), mode)
  const questions = [...tools.list().map(({ description }) => description), 'Buy and swap on RSI, with a stop loss']
  for (const question of questions) await ask(question)
  const sizes = server.requests.map(({ body }) => Buffer.byteLength(JSON.stringify(body)))
  expect(sizes).toHaveLength(questions.length)
  expect(Math.max(...sizes)).toBeLessThanOrEqual(9000)
})

test.each([
  ['What would 10,000 DOGE cost me, and why?', 'cex_get_price'],
  ['Is anything pumping that I should know of?', 'cex_scan_markets'],
  ['Buy a little bitcoin', 'cex_place_order'],
  ['Will it rain in Oslo? Check the weather', 'general_get_weather'],
])('"%s" is shown %s', async (question, tool) => {
  const { server, ask } = await setUp('openai', ['Done.'])
  await ask(question)
  expect(server.requests[0].body.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['search_tools', tool]))
})

test('a later request repeats the one before it, and asks each vendor to cache it', async () => {
  const script = [{ calls: [{ name: 'general_get_time', args: {} }] }, 'Done.']
  const bodies = async (vendor) => {
    const { server, ask } = await setUp(vendor, script)
    await ask('What time is it?')
    return server.requests.map(({ body }) => body)
  }
  const [first, second] = await bodies('openai')
  expect(first.prompt_cache_key).toEqual(expect.any(String))
  expect({ ...second, input: second.input.slice(0, first.input.length) }).toEqual(first)
  const [one, two] = await bodies('anthropic')
  expect([two.tools, two.system, two.messages[0]]).toEqual([one.tools, one.system, one.messages[0]])
  expect([two.system.at(-1), two.messages.at(-1).content.at(-1)]).toMatchObject(Array(2).fill({ cache_control: {} }))
})

test('a compatible server is sent no length that llama.cpp cannot turn into a grammar', async () => {
  const { server, ask } = await setUp('compatible', ['Done.'])
  await ask('Write a file')
  const tools = JSON.stringify(server.requests[0].body.tools)
  expect(tools).toContain('general_write_file')
  expect(tools).not.toMatch(/"maxLength":\d{4}/)
})
