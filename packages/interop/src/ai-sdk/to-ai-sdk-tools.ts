import type { Runtime, ToolResult } from '@capstan/core'
import { type JSONSchema7, jsonSchema, type Tool, tool } from 'ai'
import { type ExportOptions, guardedTools } from '../guarded-tools.ts'

/**
 * A runtime's tools for `generateText`, `streamText` and `ToolLoopAgent`. Your code gets each call's `ToolResult` as
 * its output. Approvals are the runtime's, never read from the messages that a client sends. The model reads at most
 * 100,000 characters, and learns what became of a waiting call from the added tool `capstan_get_result`.
 *
 * @example
 * const tools = toAiSdkTools(runtime, { user: 'ann' })
 */
export function toAiSdkTools(runtime: Runtime, options: ExportOptions = {}): Record<string, Tool<unknown, ToolResult>> {
  return Object.fromEntries(
    guardedTools(runtime, options).map(({ name, description, inputSchema, call, text }) => [
      name,
      tool({
        description,
        inputSchema: jsonSchema<unknown>(inputSchema as JSONSchema7),
        execute: (args, { abortSignal }) => call(args, { signal: abortSignal }),
        toModelOutput: async ({ input, output }) => ({
          type: output.status === 'error' || output.status === 'denied' ? 'error-text' : 'text',
          value: await text(input, output),
        }),
      }),
    ]),
  )
}
