// An MCP server with two tools, on stdio. mcp-agent.ts starts it.
import { createRuntime, defineTool } from '@capstan/core'
import { serveMcp } from '@capstan/mcp'
import { z } from 'zod'

const input = z.object({ text: z.string() })

const toUppercase = defineTool({
  name: 'to_uppercase',
  description: 'Returns the text in capital letters.',
  input,
  readOnly: true,
  execute: ({ text }) => text.toUpperCase(),
})

const countWords = defineTool({
  name: 'count_words',
  description: 'Counts the words of a text.',
  input,
  output: z.object({ words: z.int() }),
  readOnly: true,
  execute: ({ text }) => ({ words: text.match(/\S+/g)?.length ?? 0 }),
})

await serveMcp(createRuntime({ tools: [toUppercase, countWords] }), { name: 'text' })
