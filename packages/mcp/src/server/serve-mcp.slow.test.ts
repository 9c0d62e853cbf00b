import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { createRegistry, createRuntime, defineAgent, defineTool } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { connect, here, patiently } from '../../test/connect.ts'
import { officialClient, serve, textOf } from '../../test/serve.ts'
import * as mcp from '../index.ts'

const giving = (name, value, output) =>
  defineTool({ name, description: name, input: z.object({}), output, readOnly: true, execute: () => value })

test('the package exports what it promises', () => {
  expect(Object.keys(mcp).sort()).toEqual(['connectMcp', 'connectMcpServers', 'mcpHostConfig', 'serveMcp'])
})

test.each(['legacy', 'modern'])('outputs of every shape reach a %s client that checks them', async (era) => {
  const tools = [
    giving('big', { gas: 21000n }, z.object({ gas: z.string() })),
    giving('list', [1, 2], z.array(z.number())),
    giving('misfit', { gas: 1 }, z.object({ gas: z.string() })),
    giving('huge', 'x'.repeat(20_000_000)),
  ]
  const client = await officialClient(await serve(createRuntime({ tools })), era)
  expect((await client.listTools()).tools[0].outputSchema).toMatchObject({ required: ['gas'] })
  expect((await client.callTool({ name: 'big' })).structuredContent).toEqual({ gas: '21000' })
  expect((await client.callTool({ name: 'list' })).structuredContent).toEqual(
    era === 'modern' ? [1, 2] : { result: [1, 2] },
  )
  expect(textOf(await client.callTool({ name: 'misfit' }))).toMatch(/^The call succeeded.*\{"gas":1\}/s)
  expect(textOf(await client.callTool({ name: 'huge' })).length).toBeLessThan(1_000_000)
  await expect(client.callTool({ name: 'bog' })).rejects.toThrow('Did you mean "big"?')
})

test('an agent is served as a tool unless graphs are switched off', async () => {
  const runtime = createRuntime({ graphs: [defineAgent({ name: 'parrot', model: scriptedModel(['Ahoy.']) })] })
  const client = await officialClient(await serve(runtime), 'modern')
  const [{ name, inputSchema }] = (await client.listTools()).tools
  expect(textOf(await client.callTool({ name, arguments: { [inputSchema.required[0]]: 'Hi' } }))).toBe('Ahoy.')
  const bare = await officialClient(await serve(runtime, { graphs: false }), 'modern')
  expect((await bare.listTools()).tools).toEqual([])
  await expect(serve(runtime, { graphs: ['parot'] })).rejects.toThrow('Did you mean "parrot"?')
})

test('our client, given the printed entry, follows our server as its tools change', async () => {
  const tools = createRegistry([giving('one', 1)])
  const { mcpServers } = mcp.mcpHostConfig(await serve(createRuntime({ tools })))
  const client = await connect({ ...mcpServers.capstan, healthCheckMs: 1e9 })
  tools.add(giving('two', { n: 2 }))
  await vi.waitFor(() => expect(client.names()).toEqual(['one', 'two']), patiently)
  expect(await client.call('two')).toEqual({ status: 'ok', output: { n: 2 } })
})

test('HTTP is on loopback, and refuses a missing token, a wrong one and another origin', async () => {
  const { url, token } = await serve(createRuntime({}))
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const post = async (headers, body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })) => {
    const base = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
    return (await fetch(url, { method: 'POST', headers: { ...base, ...headers }, body })).status
  }
  const authorization = `Bearer ${token}`
  expect(new URL(url).hostname).toBe('127.0.0.1')
  expect(await post({})).toBe(401)
  expect(await post({ authorization: `${authorization}x` })).toBe(401)
  expect(await post({ authorization, origin: 'https://example.test' })).toBe(403)
  expect(await post({ authorization, origin: 'null' })).toBe(403)
  expect(await post({ authorization, 'mcp-session-id': 'gone' })).toBe(404)
  expect(await post({ authorization }, '{ not JSON')).toBe(400)
  expect(await post({ authorization })).toBe(200)
  await expect(connect({ url })).rejects.toThrow('401')
  await expect(serve(createRuntime({}), { token: 'short' })).rejects.toMatchObject({ code: 'MCP_INVALID_CONFIG' })
  const port = Number(new URL(url).port)
  await expect(serve(createRuntime({}), { port })).rejects.toMatchObject({ code: 'MCP_LISTEN_FAILED' })
})

test.each(['legacy', 'auto'])('on stdio the official client (%s) is asked, and logs go to stderr', async (mode) => {
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: { elicitation: {} }, versionNegotiation: { mode } },
  )
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { approve: true } }))
  const args = ['--conditions=capstan-source', here('./noisy-server.ts')]
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'pipe' })
  const stderr = text(transport.stderr)
  onTestFinished(() => client.close())
  await client.connect(transport)
  expect(textOf(await client.callTool({ name: 'noisy' }))).toBe('done')
  await client.close()
  expect(await stderr).toContain('serving\na log line\nraw bytes')
})

test('stdout holds only protocol, bad lines are survived, and the process ends with its input', async () => {
  const child = spawn(process.execPath, [here('./noisy-server.ts')])
  onTestFinished(() => void child.kill('SIGKILL'))
  const [stderr, exit] = [text(child.stderr), once(child, 'close')]
  let stdout = ''
  child.stdout.on('data', (chunk) => {
    stdout += chunk
  })
  child.stdin.write('nonsense\n{"a":1}\n{"jsonrpc":"2.0","id":1,"method":"ping"}\n')
  await vi.waitFor(() => expect(stdout).toContain('\n'), patiently)
  child.stdin.end()
  expect(await exit).toEqual([0, null])
  expect(JSON.parse(stdout)).toEqual({ jsonrpc: '2.0', id: 1, result: {} })
  expect(await stderr).toContain('stopped')
})
