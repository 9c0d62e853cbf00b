import { readFileSync } from 'node:fs'
import { sharedData } from '../../../test/shared-data.ts'
import { defineTool } from '../src/tool/define-tool.ts'
import type { Tool } from '../src/tool/tool.ts'

/** One question of the Berkeley Function Calling Leaderboard. */
export interface BfclCase {
  id: string
  question: string
  tools: Tool[]
  /** The right tool, and the accepted values of each argument. */
  answer: { name: string; args: Record<string, unknown[]> }
}

const TYPES: Record<string, string | undefined> = { dict: 'object', float: 'number', tuple: 'array', any: undefined }

function readLines(path: string) {
  const toJsonSchemaType = (key: string, value: unknown) =>
    key === 'type' && typeof value === 'string' && value in TYPES ? TYPES[value] : value
  const lines = readFileSync(sharedData('bfcl', path), 'utf8').trim().split('\n')
  return lines.map((line) => JSON.parse(line, path.includes('answer') ? undefined : toJsonSchemaType))
}

/** The questions of the given sets. */
export function readBfcl(...sets: ('simple_python' | 'multiple' | 'live_simple')[]): BfclCase[] {
  return sets.flatMap((set) => {
    const answers = new Map(readLines(`possible_answer/${set}.jsonl`).map((row) => [row.id, row.ground_truth[0]]))
    return readLines(`${set}.jsonl`).map((row) => {
      const [[name, args]] = Object.entries(answers.get(row.id)) as [[string, Record<string, unknown[]>]]
      const turns: { role: string; content: string }[] = row.question.flat()
      return {
        id: row.id,
        question: turns
          .filter(({ role }) => role === 'user')
          .map(({ content }) => content)
          .join(' '),
        tools: row.function.map((spec: { name: string; description: string; parameters: Record<string, unknown> }) =>
          defineTool({
            name: spec.name,
            description: spec.description,
            input: spec.parameters,
            readOnly: true,
            execute: (given) => given,
          }),
        ),
        answer: { name, args },
      }
    })
  })
}

/** One tool for each name: the first that the questions define. */
export function distinctTools(cases: readonly BfclCase[]): Tool[] {
  const byName = Map.groupBy(
    cases.flatMap(({ tools }) => tools),
    ({ name }) => name,
  )
  return [...byName.values()].map(([first]) => first as Tool)
}
