// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the file's own variables.
import { expect, test } from 'vitest'
import { parseMcpFile } from './mcp-file.ts'

const parse = (text) => parseMcpFile(text, 'mcp.json', { TOKEN: 'abc' })

test("reads a host's file with comments, trailing commas, variables and other settings", () => {
  const text =
    '{ "theme": 1, // why\n "mcpServers": { "a": { "command": "x", "args": [1.10,], "env": { "T": "${TOKEN}" }, "timeoutMs": 5 }, } }'
  expect(parse(text)).toEqual({ a: { command: 'x', args: ['1.10'], env: { T: 'abc' }, timeoutMs: 5 } })
})

test.each([
  ['{\n"mcpServer": {}}', 'mcp.json:2: there is no "mcpServers" object. Did you mean "mcpServers"?'],
  ['{\n"mcpServers": { "a": {}\n "b": {} }}', 'mcp.json:3: this is not valid JSON (comma expected)'],
  ['{ "mcpServers": { "a": {}, "a": {} }}', '"a" is set twice'],
  [
    '{ "mcpServers": { "a": { "timeout": 60, "autoApprove": [],\n"needsAproval": true } }}',
    'mcp.json:2: unknown key "needsAproval". Did you mean "needsApproval"?',
  ],
  ['', 'not valid JSON'],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message)
})
