import type { Tool, Toolkit } from '../../packages/core/src/index.ts'
import { GENERATED, prose, table } from './markdown.ts'
import { type Schema, schemaRows } from './schema-rows.ts'

/** The text of a toolkit's page. `made` says with which options the toolkit was made. */
export function toolReference(name: string, toolkit: Toolkit, made: string): string {
  const tools = Object.entries(toolkit).filter((entry): entry is [string, Tool] => entry[1] !== undefined)
  const overview = tools.map(([key, tool]) => [`[\`${tool.name}\`](#${tool.name})`, `\`${key}\``, effect(tool)])
  return `# Tools of @capstan/${name}

${GENERATED} It is what a model is told. [The toolkit's options](../api/${name}.md) have a page of their own.

${made}

${table(['Tool', 'Key', 'Effect'], overview)}

${tools.map(([, tool]) => section(tool)).join('\n\n')}
`
}

function effect(tool: Tool): string {
  if (tool.kind === 'action') return 'Action, under the policy'
  if (tool.kind === 'wait') return 'Waits'
  if (tool.kind === 'function' && tool.needsApproval) return 'Writes, and can ask for approval'
  return tool.readOnly ? 'Reads' : 'Writes'
}

function section({ name, description, inputSchema }: Tool): string {
  const rows = schemaRows(inputSchema as Schema)
  const body = rows.length > 0 ? table(['Argument', 'Type', 'Required', 'Meaning'], rows) : 'It takes no arguments.'
  return `## ${name}\n\n${prose(description)}\n\n${body}`
}
