import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { hasSharedData } from '../../../../../test/shared-data.ts'
import { distinctTools, readBfcl } from '../../../test/bfcl.ts'
import { defineTool } from '../define-tool.ts'
import { createRegistry, toRegistry } from './create-registry.ts'
import { localEmbedder } from './local-embedder.ts'

const tool = (name, description = '', input = { type: 'object' }) =>
  defineTool({ name, description, input, execute() {} })
const gas = tool('evm.getGas', 'Current transaction fees of a chain.', {
  type: 'object',
  properties: { chain: { enum: ['arbitrum'] } },
})
const weather = tool('get_weather', 'The forecast for a city. 查询天气')
const mail = tool('send_mail', 'Sends a message.')
const names = async (found) => (await found).map(({ name }) => name)

/** Knows that umbrellas have to do with forecasts. */
function toyEmbedder() {
  const seen = []
  const embed = async (texts) =>
    texts.map((text) => seen.push(text) && [/umbrella|forecast/.test(text) ? 1 : 0, /fees/.test(text) ? 1 : 0, 0.1])
  return { id: 'toy', seen, embed }
}

test('holds tools and toolkits in order, and its list changes only when it does', () => {
  const registry = createRegistry([gas, { weather, absent: undefined }, gas])
  const before = registry.list()
  registry.add(gas)
  expect(registry.list()).toBe(before)
  expect(before).toEqual([gas, weather])
  expect([registry.remove('evm.getGas'), registry.remove('evm.getGas'), registry.get('constructor')]).toEqual([
    true,
    false,
    undefined,
  ])
  expect(registry.list()).toEqual([weather])
  expect(toRegistry(registry)).toBe(registry)
})

test('a clash or a stray entry is refused, and adds nothing', () => {
  const registry = createRegistry([gas])
  expect(() => registry.add(mail, tool('evm.getGas'))).toThrow('Two different tools are named "evm.getGas"')
  for (const stray of [() => ({}), Promise.resolve({}), null, 'name', { a: 1 }])
    expect(() => registry.add(stray)).toThrow('not a tool')
  expect(registry.list()).toEqual([gas])
})

test('a registry within a list stays live, in search too', async () => {
  const inner = createRegistry([gas])
  const outer = createRegistry([mail, inner])
  expect(await outer.search('forecast')).toEqual([])
  inner.add(weather)
  inner.remove(gas.name)
  expect(outer.list()).toEqual([mail, weather])
  expect(await names(outer.search('forecast fees'))).toEqual(['get_weather'])
  outer.remove(weather.name)
  inner.add(gas)
  expect([outer.list(), inner.list()]).toEqual([
    [mail, gas],
    [weather, gas],
  ])
})

test.each([
  ['gas', 'evm.getGas'],
  ['Arbitrum', 'evm.getGas'],
  ['sending messages', 'send_mail'],
  ['上海的天气', 'get_weather'],
  ['get_weather', 'get_weather'],
])('"%s" finds %s', async (query, name) => {
  expect(await names(createRegistry([gas, weather, mail]).search(query, { limit: 1 }))).toEqual([name])
})

test('any text can be searched, and the limit holds', async () => {
  const registry = createRegistry([gas, weather, mail])
  const property = fc.asyncProperty(fc.string({ unit: 'binary' }), fc.nat(4), async (noise, limit) => {
    expect(await registry.search(`${noise} fees forecast message`, { limit })).toHaveLength(Math.min(limit, 3))
  })
  await fc.assert(property, { seed: 1 })
  await expect(registry.search('gas', { limit: -1 })).rejects.toMatchObject({ code: 'INVALID_SEARCH' })
})

test('an embedder finds by meaning, and embeds each tool once', async () => {
  const embedder = toyEmbedder()
  const registry = createRegistry([mail, createRegistry([gas, weather], { embedder })])
  const found = await Promise.all([registry.search('umbrella'), registry.search('umbrella?')])
  expect(found.map(([first]) => first)).toEqual([weather, weather])
  expect(embedder.seen).toHaveLength(3 + 2)
})

test('a cache file outlasts the registry and a torn write, and keeps models apart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-vectors-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const cacheFile = join(folder, 'cache', 'vectors')
  async function embedded(tools, id = 'toy') {
    const embedder = { ...toyEmbedder(), id }
    expect((await createRegistry(tools, { embedder, cacheFile }).search('umbrella'))[0]).toBe(weather)
    return embedder.seen.length - 1
  }
  expect(await embedded([gas, weather])).toBe(2)
  appendFileSync(cacheFile, '\ntorn')
  expect([
    await embedded([gas, weather, mail]),
    await embedded([gas, weather, mail]),
    await embedded([weather], 'other'),
  ]).toEqual([1, 0, 1])
})

test.each([
  ['BAD_EMBEDDING', { id: 'short', embed: async () => [] }],
  ['EMBEDDER_MISSING', localEmbedder({ load: () => Promise.reject(new Error('Cannot find package')) })],
])('after %s, search goes by words and says so', async (code, embedder) => {
  const errors = []
  const registry = createRegistry([gas, weather], { embedder, onError: (error) => errors.push(error.code) })
  expect([await registry.search('forecast'), errors]).toEqual([[weather], [code]])
})

describe.skipIf(!hasSharedData)('function-calling questions (skipped without the shared data)', () => {
  test('the right one of 527 tools is in the top five for at least 89%', async () => {
    const cases = readBfcl('multiple', 'live_simple')
    const registry = createRegistry(distinctTools(cases))
    let found = 0
    for (const { question, answer } of cases)
      if ((await names(registry.search(question))).includes(answer.name)) found++
    expect(registry.list()).toHaveLength(527)
    expect(found / cases.length).toBeGreaterThanOrEqual(0.89)
  })
})
