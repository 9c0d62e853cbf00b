import { asTool, CapstanError, type JsonSchema, type Runtime, type Schema, suggest, type Tool } from '@capstan/core'
import { hidesOutput, toObjectSchema } from '@capstan/core/provider'
import type { Tool as Definition, StandardSchemaWithJSON } from '@modelcontextprotocol/server'
import type { ServeMcpOptions } from './options.ts'

/** The read-only tool that reports what became of a call that had to wait. */
export const RESULT_TOOL = {
  name: 'capstan_get_result',
  description:
    'Reports what became of an earlier call that was waiting for a person, or whose outcome was unknown. ' +
    'Use it instead of making that call again.',
  inputSchema: {
    type: 'object',
    properties: { id: { type: 'string', description: 'The id that the earlier reply gave.' } },
    required: ['id'],
    additionalProperties: false,
  },
  annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
} satisfies Definition

/** A tool with what clients are told about it. */
export interface Entry {
  tool: Tool
  definition: Definition
}

/** Makes a reader of what is served now, by name: the runtime's tools, then its graphs. */
export function createCatalog(runtime: Runtime, { graphs = true }: ServeMcpOptions): () => Map<string, Entry> {
  const byName = new Map(runtime.graphs.map((graph) => [graph.name, graph]))
  const names = graphs === true ? [...byName.keys()] : graphs || []
  const graphTools = names.map((name) => {
    const graph = byName.get(name)
    if (graph) return asTool(graph)
    const hint = suggest(name, [...byName.keys()])
    throw new CapstanError('MCP_INVALID_CONFIG', `The runtime has no graph "${name}".`, { hint })
  })
  let listed: readonly Tool[] | undefined
  let entries = new Map<string, Entry>()
  return () => {
    if (listed === runtime.tools.list()) return entries
    const tools = runtime.tools.list()
    const all = [...tools, ...graphTools.filter(({ name }) => !runtime.tools.get(name))]
    entries = new Map(all.map((tool) => [tool.name, { tool, definition: define(tool) }]))
    listed = tools
    return entries
  }
}

/** Whether a call of this tool can end in a wait, so that clients need {@link RESULT_TOOL}. */
export function mayWait(tool: Tool): boolean {
  return tool.kind !== 'function' || tool.needsApproval !== undefined
}

function define(tool: Tool): Definition {
  const { name, description, inputSchema, output, readOnly } = tool
  const outputSchema = output && !hidesOutput(tool) ? describeOutput(output) : undefined
  return {
    name,
    description,
    // Hosts hand the schema to their model's vendor, who wants a plain object at its root.
    inputSchema: {
      ...toObjectSchema(inputSchema),
      ...(inputSchema.$schema ? { $schema: inputSchema.$schema } : {}),
    } as Definition['inputSchema'],
    ...(outputSchema && { outputSchema: { ...outputSchema } }),
    annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, idempotentHint: readOnly },
  }
}

/** An output schema stays as open as its author left it. One that JSON Schema cannot express is not advertised. */
function describeOutput(output: Schema): JsonSchema | undefined {
  try {
    if (!('~standard' in output)) return output
    return (output as StandardSchemaWithJSON)['~standard'].jsonSchema.input({ target: 'draft-2020-12' })
  } catch {
    return undefined
  }
}
