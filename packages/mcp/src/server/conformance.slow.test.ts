import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request as forward } from 'node:http'
import { promisify } from 'node:util'
import { createRuntime, defineTool } from '@capstan/core'
import { expect, onTestFinished, test } from 'vitest'
import { here, tempFolder } from '../../test/connect.ts'
import { serve } from '../../test/serve.ts'

// The suite's other scenarios need what this server does not offer: resources, prompts, completion, logging, sampling,
// progress, media results, forms other than an approval, and resumable streams.
const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'tools-call-simple-text',
  'tools-call-error',
  'json-schema-2020-12',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
]

const fixture = (name, execute, input = { type: 'object' }) => defineTool({ name, description: name, input, execute })
const tools = [
  fixture('test_simple_text', () => 'Some text.'),
  fixture('test_error_handling', () => Promise.reject(new Error('It always fails.'))),
  fixture('json_schema_2020_12_tool', () => 'Fine.', {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    $defs: { address: { type: 'object', properties: { street: { type: 'string' }, city: { type: 'string' } } } },
    properties: { name: { type: 'string' }, address: { $ref: '#/$defs/address' } },
    additionalProperties: false,
  }),
]

/** The suite cannot send a token, so this adds it and changes nothing else. */
async function withToken({ url, token }) {
  const proxy = createServer((request, response) => {
    const headers = { ...request.headers, authorization: `Bearer ${token}` }
    const upstream = forward(url, { method: request.method, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders()
      reply.pipe(response)
    })
    request.pipe(upstream).on('error', () => response.destroy())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close().closeAllConnections())
  return `http://127.0.0.1:${proxy.address().port}/mcp`
}

test('the conformance scenarios that apply all pass', async () => {
  const url = await withToken(await serve(createRuntime({ tools })))
  const suite = here('../node_modules/@modelcontextprotocol/conformance/dist/index.js')
  const args = ['--import', here('./pin-loopback.mjs'), suite, 'server', '--url', url, '--suite', 'all']
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: tempFolder() }).catch((failed) => failed)
  for (const scenario of SCENARIOS) expect(stdout).toMatch(new RegExp(`✓ ${scenario}: [1-9]\\d* passed, 0 failed`))
})
