import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('an agent uses both tools of the MCP server', () => {
  const file = fileURLToPath(new URL('./mcp-agent.ts', import.meta.url))
  const output = execFileSync(process.execPath, [file], { encoding: 'utf8', timeout: 55_000 })
  expect(output).toBe('Tools: to_uppercase, count_words\nALL HANDS ON DECK {"words":4}\n')
})
