import { defineTool, inertText, type Tool } from '@capstan/core'
import { checkSchema, withoutMedia } from '@capstan/core/provider'
import { type Tool as Definition, specTypeSchemas } from '@modelcontextprotocol/client'
import type { Settings } from './config.ts'
import type { Link } from './link.ts'
import { readResult } from './read-result.ts'

const MAX_DESCRIPTION_CHARS = 4000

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

  return defineTool({
    name: settings.prefix + name,
    description: inertText(description || title || name, MAX_DESCRIPTION_CHARS),
    input: inputSchema,
    output: outputSchema,
    readOnly,
    needsApproval: mustAsk(definition, readOnly, settings),
    // The link has limits of its own, which allow for a new connection and for progress.
    timeoutMs: Number.POSITIVE_INFINITY,
    toModelOutput: withoutMedia,
    execute: async (args, { signal }) => readResult(await link.call(definition, args, { signal, readOnly }), readOnly),
  })
}

function mustAsk({ name, annotations }: Definition, readOnly: boolean, { needsApproval }: Settings): boolean {
  if (typeof needsApproval === 'object') return needsApproval.includes(name)
  if (readOnly) return false
  return needsApproval ?? annotations?.readOnlyHint !== true
}
