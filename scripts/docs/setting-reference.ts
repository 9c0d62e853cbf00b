import { configSchema } from '../../apps/cli/src/config/schema.ts'
import { GENERATED, table } from './markdown.ts'
import { type Schema, schemaRows } from './schema-rows.ts'

/** The page of every key of capstan.yaml. */
export function settingReference(): string {
  const rows = schemaRows(configSchema.toJSONSchema({ io: 'input' }) as Schema)
  return `# Settings

${GENERATED} These are the keys of \`capstan.yaml\`, where \`NAME\` is a name of your choice.

${table(['Key', 'Type', 'Required', 'Meaning'], rows)}
`
}
