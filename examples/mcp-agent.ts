// An agent that uses the tools of an MCP server: the one in mcp-text-server.ts.
import { fileURLToPath } from 'node:url'
import { createRuntime, defineAgent } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { connectMcp } from '@capstan/mcp'

const mcp = await connectMcp({
  command: process.execPath,
  args: [...process.execArgv, fileURLToPath(new URL('./mcp-text-server.ts', import.meta.url))],
  // A server inherits nothing but PATH and HOME.
  env: { NODE_OPTIONS: process.env.NODE_OPTIONS ?? '' },
  trustReadOnlyHints: true,
})
console.log(
  'Tools:',
  mcp.tools
    .list()
    .map(({ name }) => name)
    .join(', '),
)

// Stands in for a real model, such as openai(): it calls both tools, then quotes their results.
const args = { text: 'all hands on deck' }
const model = scriptedModel(({ messages }) => {
  const results = messages.filter(({ role }) => role === 'tool').map(({ text }) => text)
  if (results.length > 0) return results.join(' ')
  return {
    calls: [
      { name: 'to_uppercase', args },
      { name: 'count_words', args },
    ],
  }
})

const agent = defineAgent({ name: 'editor', model, tools: mcp.tools })
const run = await createRuntime({ graphs: [agent] }).run(agent, `Shout "${args.text}" and count its words.`)
console.log(run.status === 'done' ? run.output : run)
await mcp.close()
