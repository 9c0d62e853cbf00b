import { CapstanError, defineTool, inertText, type Tool, toJson } from '@capstan/core'
import { checkSchema } from '@capstan/core/provider'
import { type CallToolResult, type Tool as Definition, specTypeSchemas } from '@modelcontextprotocol/client'
import type { Settings } from './config.ts'
import type { Link } from './link.ts'

const MAX_DESCRIPTION_CHARS = 4000
const MAX_ERROR_TEXT_CHARS = 2000

/** One entry of a server's list as a tool of ours. Throws when no model could be offered it. */
export async function remoteTool(listed: unknown, settings: Settings, link: Link): Promise<Tool> {
  const checked = specTypeSchemas.Tool['~standard'].validate(listed)
  if (checked.issues) {
    throw new Error(
      checked.issues.map(({ path = [], message }) => `${path.map(String).join('.')}: ${message}`).join('; '),
    )
  }
  const definition: Definition = checked.value
  const { name, title, description, annotations, inputSchema, outputSchema } = definition
  if (name !== inertText(name, 256)) throw new Error('Its name is too long, or holds invisible characters.')
  await checkSchema(inputSchema)
  const hinted = settings.trustReadOnlyHints === true && annotations?.readOnlyHint === true
  const readOnly = hinted || (settings.readOnly?.includes(name) ?? false)
  const { needsApproval = false } = settings

  return defineTool({
    name: settings.prefix + name,
    description: inertText(description || title || name, MAX_DESCRIPTION_CHARS),
    input: inputSchema,
    output: outputSchema,
    readOnly,
    needsApproval: typeof needsApproval === 'boolean' ? needsApproval && !readOnly : needsApproval.includes(name),
    // The link's own limits come first, and say more: a call may need a new connection before it is sent.
    timeoutMs: settings.timeoutMs * 2 + 5000,
    execute: async (args, { signal }) => readResult(await link.call(definition, args, { signal, readOnly })),
  })
}

function readResult({ content = [], structuredContent, isError }: CallToolResult): unknown {
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []))
  if (isError) {
    const text = texts.join('\n').slice(0, MAX_ERROR_TEXT_CHARS) || 'The tool failed.'
    const details = structuredContent === undefined ? '' : `\nDetails: ${toJson(structuredContent)}`
    throw new CapstanError('MCP_TOOL_ERROR', text + details)
  }
  if (structuredContent !== undefined) return structuredContent
  return texts.length === content.length ? texts.join('\n') : { content }
}
