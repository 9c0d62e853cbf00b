import { LineCounter, type Node, parseDocument } from 'yaml'
import { z } from 'zod'
import { conflictsIn } from './conflicts.ts'
import { invalidConfig } from './invalid-config.ts'
import { readValue } from './read-value.ts'
import { type Config, configSchema } from './schema.ts'

const SYNTAX_HINTS: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove the "---" line, so that no setting is ignored.',
  BAD_DQ_ESCAPE: 'Put a Windows path in single quotes.',
}

/**
 * Reads the text of a `capstan.yaml`. Whatever it cannot use is an `INVALID_CONFIG` that names the line. `places` is
 * given the file and line of each setting, for the checks that come later.
 */
export function parseConfig(
  text: string,
  name: string,
  env: NodeJS.ProcessEnv,
  places = new Map<string, string>(),
): Config {
  const lines = new LineCounter()
  // Pasting from a web page brings no-break spaces, which YAML would take as a part of a key.
  const source = text.replace(/[\u00A0\u202F\u3000]/g, ' ')
  const options = { schema: 'failsafe', lineCounter: lines, prettyErrors: false, uniqueKeys: false } as const
  const document = parseDocument(source, options)
  const failAt = (offset: number, problem: string, hint?: string): never => {
    throw invalidConfig(`${name}:${lines.linePos(offset).line}`, problem, hint)
  }
  const fail = (node: Node | undefined, problem: string, hint?: string): never =>
    failAt(node?.range?.[0] ?? 0, problem, hint)

  if (source.startsWith('```')) failAt(0, 'this is a Markdown fence.', 'Remove it, and the one at the end.')
  // YAML reads a leading star as an alias, and reserves the at sign.
  const bareCron = /^[^#\n]{0,200}?\bcron: +[*@]/im.exec(source)
  if (bareCron)
    failAt(bareCron.index, 'a cron line that begins with * or @ needs quotes.', `Write cron: '*/5 * * * *'.`)
  const [syntax] = document.errors
  if (syntax) {
    // The parser's message can go on to quote the file, which may hold a secret.
    const [problem] = syntax.message.split(/: |; /)
    failAt(
      syntax.pos[0],
      `this is not valid YAML. ${problem}.`,
      SYNTAX_HINTS[syntax.code] ?? 'Check the indentation, quotes and colons.',
    )
  }
  const nodes = new Map<string, Node>()
  const value = readValue(z.toJSONSchema(configSchema), { document, env, nodes, fail })
  for (const [setting, node] of nodes) places.set(setting, `${name}:${lines.linePos(node.range?.[0] ?? 0).line}`)
  const result = configSchema.safeParse(value)
  if (result.success) {
    const [conflict] = conflictsIn(result.data)
    const setting = conflict?.path.join('.') ?? ''
    return conflict ? fail(nodes.get(setting), `${setting}: ${conflict.problem}`) : result.data
  }
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue
  const node = nodes.get(path.join('.'))
  if (node) return fail(node, `${path.join('.')}: ${message}`)
  return fail(nodes.get(path.slice(0, -1).join('.')), `${path.join('.')} is missing or not a valid name.`)
}
