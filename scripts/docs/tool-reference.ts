import type { Tool, Toolkit } from '../../packages/core/src/index.ts'
import { table } from './markdown.ts'

interface Schema {
  type?: string | string[]
  description?: string
  default?: unknown
  const?: unknown
  enum?: unknown[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  required?: string[]
  minimum?: number
  exclusiveMinimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
}

const code = (value: unknown): string => `\`${typeof value === 'string' && value ? value : JSON.stringify(value)}\``
const prose = (text = ''): string => text.replaceAll('<', '\\<').replaceAll('*', '\\*')

/** The text of a page of docs/tools/. `made` says with which options the toolkit was made. */
export function toolReference(name: string, toolkit: Toolkit, made: string): string {
  const tools = Object.entries(toolkit).filter((entry): entry is [string, Tool] => entry[1] !== undefined)
  const overview = tools.map(([key, tool]) => [`[${code(tool.name)}](#${tool.name})`, code(key), effect(tool)])
  return `# Tools of @capstan/${name}

\`npm run docs\` generates this page from the tools' schemas, so it is what a model is told.
[The manual](../${name}.md) covers options, results and errors.

${made}

${table(['Tool', 'Key', 'Effect'], overview)}

${tools.map(([, tool]) => section(tool)).join('\n\n')}
`
}

function effect(tool: Tool): string {
  if (tool.kind === 'action') return 'Action, under the policy'
  if (tool.kind === 'function' && tool.needsApproval) return 'Writes, and can ask for approval'
  return tool.readOnly ? 'Reads' : 'Writes'
}

function section({ name, description, inputSchema }: Tool): string {
  const rows = argumentRows(inputSchema as Schema)
  const body = rows.length > 0 ? table(['Argument', 'Type', 'Required', 'Meaning'], rows) : 'It takes no arguments.'
  return `## ${name}\n\n${prose(description)}\n\n${body}`
}

function argumentRows({ properties = {}, required = [] }: Schema, prefix = ''): string[][] {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const absent = schema.default === undefined ? 'no' : `no, default ${code(schema.default)}`
    return [
      [code(prefix + key), typeOf(schema), required.includes(key) ? 'yes' : absent, prose(schema.description)],
      ...argumentRows(schema, `${prefix}${key}.`),
      ...argumentRows(schema.items ?? {}, `${prefix}${key}[].`),
    ]
  })
}

function typeOf(schema: Schema): string {
  if (schema.const !== undefined) return code(schema.const)
  if (schema.enum) return schema.enum.map(code).join(', ')
  const choices = schema.anyOf ?? schema.oneOf
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ')
  const type = schema.items ? `list of (${typeOf(schema.items)})` : [schema.type ?? 'any'].flat().join(' or ')
  const bounds: [number | undefined, string][] = [
    [schema.minimum, 'from #'],
    [schema.exclusiveMinimum, 'over #'],
    [schema.maximum, 'up to #'],
    [schema.maxLength, 'up to # characters'],
    [schema.maxItems, 'up to # items'],
  ]
  // Zod bounds every integer by the safe range, which tells a reader nothing.
  const told = bounds.filter(([bound]) => bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
  return [type, ...told.map(([bound, words]) => words.replace('#', String(bound)))].join(', ')
}
