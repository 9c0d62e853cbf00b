import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRuntime, defineAgent, toAnthropicTool, toOpenAITool } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, isRunning, oddServer, patiently } from '../../test/connect.ts'
import { startOddListener } from '../../test/odd-listener.ts'
import { connectMcp, connectMcpServers } from '../index.ts'
import { readConfig } from './config.ts'
import { splitLines } from './read-messages.ts'

const failure = (config) =>
  connectMcp(config).then(
    (mcp) => mcp.close(),
    (error) => error,
  )

test('a server that exits at start is tried three times, and quoted without its key', async () => {
  const { config, pids } = oddServer('exit', { API_KEY: 'sk-very-secret' })
  const error = await failure({ ...config, name: 'db' })
  expect(error.code).toBe('MCP_CONNECT_FAILED')
  expect(error.message).toContain('"db". It exited with code 3, saying: no database, with key [redacted].')
  expect(pids()).toHaveLength(3)
})

test.each([
  ['third-time', 3],
  ['no-probe', 2],
])('a server that starts only on a later attempt works (%s)', async (mode, starts) => {
  const { config, pids } = oddServer(mode)
  expect((await connect(config)).names()).toContain('echo')
  expect(pids()).toHaveLength(starts)
})

test('a server that only sends garbage is given up on, quoted and ended', async () => {
  const { config, pids } = oddServer('hang')
  const { message } = await failure({ ...config, timeoutMs: 4000 })
  expect(message).toContain('did not answer within 4000 ms. It sent text that is not MCP: "Welcome! [31m{')
  expect(pids().map(isRunning)).toEqual([false])
})

test('a missing command, and a web page that is no server, are clear errors', async () => {
  expect((await failure({ command: 'capstan-no-such-command' })).message).toContain('ENOENT')
  const { host } = await startOddListener()
  expect(await failure({ url: `http://${host}/html` })).toMatchObject({ code: 'MCP_CONNECT_FAILED' })
})

test.each(['http', 'sse', 'websocket'])('a refused token is tried only once over %s', async (type) => {
  let requests = 0
  const server = createServer((_, response) => response.writeHead(401).end(String(++requests)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { message } = await failure({ type, url: `http://127.0.0.1:${server.address().port}` })
  expect([message, requests]).toEqual([expect.stringMatching(/\b401\b/), 1])
})

test('tools that no provider would take are left out, and odd names are made safe', async () => {
  const mcp = await connect(oddServer('bad-tools').config)
  const leftOut = mcp.warnings.map((warning) => /^The tool "(.*?)" .* was left out/.exec(warning)[1])
  expect(leftOut).toEqual(['undefined', 'no_schema', 'bad_type', 'bad_ref', 'line break', 'echo'])
  for (const tool of mcp.tools.list()) {
    expect(toAnthropicTool(tool).name).toMatch(/^[\w-]{1,64}$/)
    expect(JSON.stringify(toOpenAITool(tool))).toContain(toAnthropicTool(tool).name)
  }
  expect((await mcp.call('wallet.balance')).output).toBe('wallet.balance')
})

test('a read-only hint counts only when the user trusts it, and tools can be made to ask', async () => {
  const { urls, calls } = await startOddListener()
  const wary = await connect({ url: urls.http })
  const trusting = await connect({ url: urls.http, trustReadOnlyHints: true, needsApproval: true })
  expect([wary.tools.get('echo').readOnly, trusting.tools.get('echo').readOnly]).toEqual([false, true])
  expect((await trusting.call('fail')).status).toBe('waiting')
  expect((await trusting.call('echo', { text: 'hi' })).status).toBe('ok')
  expect(calls).toEqual(['call echo'])
})

test('servers that are down or misconfigured cost a warning each, and the agent has the rest', async () => {
  const [up, down] = [await startOddListener(), await startOddListener()]
  await down.close()
  const mcpServers = {
    up: { type: 'streamable-http', url: up.urls.http, alwaysAllow: [] },
    down: { url: down.urls.http, healthCheckMs: 50 },
    wrong: { args: [] },
    off: { command: 'anything', disabled: true },
  }
  const warnings = []
  const mcp = await connectMcpServers({ mcpServers }, { onWarning: (message) => warnings.push(message) })
  onTestFinished(() => mcp.close())
  expect(mcp.servers.map(({ name, ok }) => [name, ok])).toEqual([
    ['up', true],
    ['down', false],
    ['wrong', false],
  ])

  const model = scriptedModel([{ calls: [{ name: 'up_echo', args: { text: 'ahoy' } }] }, 'Done.'])
  const agent = defineAgent({ name: 'agent', model, tools: mcp.tools })
  expect((await createRuntime({ graphs: [agent] }).run(agent, 'Echo')).status).toBe('done')
  expect(model.requests[1].messages.at(-1).text).toContain('ahoy')

  await startOddListener(down.port)
  await vi.waitFor(() => expect(mcp.tools.get('down_echo')).toBeDefined(), patiently)
  expect(warnings).toEqual([expect.stringContaining('"wrong"'), expect.stringMatching(/"down".*ECONNREFUSED/)])
})

test('by default a tool asks unless it is marked read-only', async () => {
  const { urls, calls } = await startOddListener()
  const mcp = await connect({ url: urls.http, needsApproval: undefined, readOnly: ['env'] })
  const results = [await mcp.call('drop'), await mcp.call('echo', { text: 'hi' }), await mcp.call('env')]
  expect(results.map(({ status }) => status)).toEqual(['waiting', 'ok', 'ok'])
  expect(calls).toEqual(['call echo', 'call env'])
})

test.each([
  [{ needApproval: true }, 'Did you mean "needsApproval"?'],
  [{ prefix: 'a_', needsApproval: ['fail', 'a_drop'] }, 'Did you mean "drop"?'],
  [{ readOnly: ['ecko'] }, 'Did you mean "echo"?'],
  [{ excludeTools: ['dorp'] }, 'Did you mean "drop"?'],
  [{ requireApproval: true, needsApproval: false }, 'give only one'],
])('the guard %j is refused', async (options, message) => {
  const error = await failure({ url: (await startOddListener()).urls.http, ...options })
  expect(error).toMatchObject({ code: 'MCP_INVALID_CONFIG', message: expect.stringContaining(message) })
})

test('a server that comes up late, without a tool that a guard names, offers nothing', async () => {
  const down = await startOddListener()
  await down.close()
  const warnings = []
  const late = { url: down.urls.http, healthCheckMs: 30, connectAttempts: 1, needsApproval: ['ecko'] }
  const mcp = await connectMcpServers({ late }, { onWarning: (message) => warnings.push(message) })
  onTestFinished(() => mcp.close())
  await startOddListener(down.port)
  await vi.waitFor(() => expect(warnings[1]).toContain('"ecko"'), patiently)
  expect(mcp.servers).toMatchObject([{ ok: false, tools: 0 }])
})

test("a host's switches choose the tools and their approvals", async () => {
  const url = (await startOddListener()).urls.http
  const switches = { includeTools: ['echo', 'drop'], disabledTools: ['drop', 'long_since_removed'] }
  const mcp = await connect({ url, ...switches, needsApproval: undefined, requireApproval: ['echo'] })
  expect([mcp.names(), (await mcp.call('echo', { text: 'hi' })).status]).toEqual([['echo'], 'waiting'])
})

test('any config is accepted or refused as MCP_INVALID_CONFIG', async () => {
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom('node', 'http://127.0.0.1', 'ws://a:b@127.0.0.1', 'sse'))
  const keyed = fc.dictionary(fc.constantFrom('command', 'url', 'args', 'env', 'type', 'headers', 'timeoutMs'), value)
  const outcome = (config) => {
    try {
      return readConfig(config).timeoutMs > 0 && 'accepted'
    } catch (error) {
      return error.code
    }
  }
  const property = fc.property(fc.oneof(fc.jsonValue(), keyed), (config) => {
    expect(['accepted', 'MCP_INVALID_CONFIG']).toContain(outcome(config))
  })
  await fc.assert(property, { seed: 7, numRuns: 500 })
})

test('lines come out whole however the bytes are cut, up to the first that is too long', async () => {
  const line = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\n'))
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 40 }), (lines, step) => {
    const seen = []
    const read = splitLines(
      24,
      (text) => seen.push(text),
      () => seen.push(null),
    )
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''))
    for (let at = 0; at < bytes.length; at += step) read(bytes.subarray(at, at + step))
    const long = lines.findIndex((text) => Buffer.byteLength(text) > 24)
    expect(seen).toEqual(long === -1 ? lines : [...lines.slice(0, long), null])
  })
  await fc.assert(property, { seed: 7 })
})
