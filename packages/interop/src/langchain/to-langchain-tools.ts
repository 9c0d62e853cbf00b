import type { Runtime } from '@capstan/core'
import { ToolMessage } from '@langchain/core/messages'
import { DynamicStructuredTool, type StructuredTool, type ToolRunnableConfig } from '@langchain/core/tools'
import { type ExportOptions, guardedTools } from '../guarded-tools.ts'
import { replayKey } from './replay-key.ts'

/**
 * A runtime's tools for `createAgent`, `bindTools` and `ToolNode`. A `ToolMessage`'s `artifact` is the `ToolResult`.
 *
 * @example
 * const tools = toLangChainTools(runtime, { user: 'ann' })
 */
export function toLangChainTools(runtime: Runtime, options: ExportOptions = {}): StructuredTool[] {
  return guardedTools(runtime, options).map(
    ({ name, description, inputSchema, call, text }) =>
      new DynamicStructuredTool({
        name,
        description,
        // LangChain checks arguments before we do, with a validator that writes on the schema.
        schema: structuredClone(inputSchema) as Record<string, unknown>,
        verboseParsingErrors: true,
        async func(args, _run, config?: ToolRunnableConfig) {
          const result = await call(args, { signal: config?.signal, key: replayKey(name, args, config) })
          const content = await text(args, result)
          const id = config?.toolCall?.id
          if (id === undefined) return content
          const status = result.status === 'error' || result.status === 'denied' ? 'error' : 'success'
          return new ToolMessage({ name, content, status, artifact: result, tool_call_id: id })
        },
      }),
  )
}
