// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the file's own variables.

import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'
import { resolveHostServer } from './host-server.ts'
import { readMcpServers } from './mcp-servers.ts'

async function read(file, { config = {}, name = 'mcp.json', files = {} } = {}) {
  const { folder } = await project({ [name]: typeof file === 'string' ? file : JSON.stringify(file), ...files })
  const settings = { config, configPath: 'capstan.yaml', flags: { mcpConfig: join(folder, name) }, folder }
  return { folder, ...(await readMcpServers({ ...settings, env: { TOKEN: 'abc' } })) }
}

test("reads a host's file with comments, trailing commas, variables and other settings", async () => {
  const text =
    '{ "theme": 1, // why\n "mcpServers": { "a": { "command": "x", "args": [1.10,], "env": { "T": "${TOKEN}" }, "timeoutMs": "5" }, } }'
  expect((await read(text)).servers).toEqual({ a: { command: 'x', args: ['1.10'], env: { T: 'abc' }, timeoutMs: 5 } })
})

test("fills in the host's own variables and env file, and takes null as absent", async () => {
  const env = { A: null, B: '$TOKEN', C: '${env:NONE:-c}', D: 'entry' }
  const a = { command: 'x', args: ['${workspaceFolder}', '$SHELLS'], cwd: null, envFile: 'a.env', env }
  const files = { 'a.env': 'D=file\nE=file' }
  const { servers, folder } = await read({ servers: { a } }, { name: '.vscode/mcp.json', files })
  expect(servers).toEqual({
    a: { command: 'x', args: [folder, '$SHELLS'], env: { B: 'abc', C: 'c', D: 'entry', E: 'file' } },
  })
})

test.each([
  [{ env: { K: '${input:key}' } }, 'only its host can fill in ${input:key}'],
  [{ args: ['${NONE}'] }, 'NONE is not set'],
  [{ envFile: 'none.env' }, 'there is no such file'],
  [{ disabled: 'maybe' }, 'must be true or false'],
])('%j costs that one server, with a reason', async (entry, reason) => {
  const { servers, skipped } = await read({ mcpServers: { a: { command: 'x' }, b: { command: 'x', ...entry } } })
  expect(Object.keys(servers)).toEqual(['a'])
  expect(skipped).toEqual([expect.stringContaining('mcp.json:1: the server "b" is left out')])
  expect(skipped[0]).toContain(reason)
})

test.each([
  [{ disabled: true }, {}],
  [{ disabled: 'True' }, {}],
  [{ enabled: false }, {}],
  [{}, { mcp: { excluded: ['a'] } }],
  [{}, { mcp: { allowed: ['b'] } }],
  [{}, { disabledMcpjsonServers: ['a'] }],
])('%j and %j switch a server off, whatever it lacks', async (entry, top) => {
  const file = { mcpServers: { a: { command: '${NONE}', ...entry } }, ...top }
  expect(await read(file)).toMatchObject({
    servers: expect.not.objectContaining({ a: expect.anything() }),
    skipped: [],
  })
})

test('a server in both files is refused, so that neither loses its guards', async () => {
  const config = { mcpServers: { bank: { command: 'x', needsApproval: true } } }
  await expect(read({ mcpServers: { bank: { command: 'x' } } }, { config })).rejects.toThrow(
    'mcp.json:1: the server "bank" is also in capstan.yaml.',
  )
})

test.each([
  ['{\n"mcpServer": {}}', 'mcp.json:2: there is no "mcpServers" object. Did you mean "mcpServers"?'],
  ['{\n"mcpServers": { "a": {}\n "b": {} }}', 'mcp.json:3: this is not valid JSON (comma expected)'],
  ['{ "mcpServers": { "a": {}, "a": {} }}', '"a" is set twice'],
  ['{ "mcpServers": { "a": {} },\n"servers": { "a": {} }}', 'mcp.json:2: the server "a" is also in'],
  [
    '{ "mcpServers": { "a": { "timeout": 60, "autoApprove": [],\n"needsAproval": true } }}',
    'mcp.json:2: unknown key "needsAproval". Did you mean "needsApproval"?',
  ],
  [`{"mcpServers":${'['.repeat(100_000)}`, 'mcp.json:1: it is nested more than 50 deep'],
  ['', 'the file is empty'],
])('refuses case %#', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message)
})

test("a tool's name loses its outer spaces, and an argument keeps them", async () => {
  const entry = { command: 'node', args: [' a '], readOnly: [' echo '] }
  expect(await resolveHostServer(entry, 'mcp.json', {})).toEqual({ ...entry, readOnly: ['echo'] })
})
