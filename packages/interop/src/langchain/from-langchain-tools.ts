import { CapstanError, defineTool, type JsonSchema, type Tool, toJson, toJsonSchema } from '@capstan/core'
import { withoutMedia } from '@capstan/core/provider'
import { ToolMessage } from '@langchain/core/messages'
import { type StructuredToolInterface, ToolInputParsingException } from '@langchain/core/tools'
import { toJsonSchema as describeSchema } from '@langchain/core/utils/json_schema'
import { checkNames, type ImportOptions, isStandardSchema } from '../import-options.ts'

/**
 * LangChain tools as a list of ours. They are given no graph state, so one that needs it cannot be taken in.
 *
 * @example
 * const { tool } = await import('@langchain/core/tools')
 * const shout = tool(({ text }) => text.toUpperCase(), { name: 'shout', schema: z.object({ text: z.string() }) })
 * const tools = fromLangChainTools([shout], { readOnly: ['shout'] })
 */
export function fromLangChainTools(tools: readonly StructuredToolInterface[], options: ImportOptions = {}): Tool[] {
  checkNames(
    options,
    tools.map(({ name }) => name),
  )
  return tools.map((foreign) =>
    defineTool({
      name: foreign.name,
      description: foreign.description,
      input: inputOf(foreign),
      readOnly: options.readOnly?.includes(foreign.name),
      needsApproval: options.needsApproval?.includes(foreign.name),
      timeoutMs: options.timeoutMs,
      toModelOutput: withoutMedia,
      async execute(args, { signal }) {
        const output: unknown = await foreign.invoke(args, { signal }).catch((error) => {
          throw error instanceof ToolInputParsingException
            ? new CapstanError('INVALID_ARGUMENTS', error.message)
            : error
        })
        if (!ToolMessage.isInstance(output)) return output
        if (output.status !== 'error') return output.content
        throw new CapstanError(
          'TOOL_FAILED',
          typeof output.content === 'string' ? output.content : toJson(output.content),
        )
      },
    }),
  )
}

/** As plain JSON Schema, since `invoke` applies the schema's defaults and transforms, and they must run only once. */
function inputOf({ schema }: StructuredToolInterface): JsonSchema {
  return isStandardSchema(schema) ? toJsonSchema(schema) : (describeSchema(schema) as JsonSchema)
}
