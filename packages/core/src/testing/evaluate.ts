import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { Graph } from '../graph/graph.ts'
import type { RunEvent } from '../journal/event.ts'
import type { Run } from '../journal/run.ts'
import { addUsage } from '../model/add-usage.ts'
import type { Usage } from '../model/model.ts'
import { inertText } from '../value/inert-text.ts'
import { toJson } from '../value/to-json.ts'
import { type Expectations, type MadeCall, problemsOf } from './expectations.ts'
import { testClock } from './test-clock.ts'
import { type TestRuntimeOptions, testRuntime } from './test-runtime.ts'

/** One question, and what a right run of it does. */
export interface EvaluationCase<Input = unknown, Output = unknown> extends Expectations<Output> {
  /** Default: the input. */
  name?: string
  input: Input
}

/** What {@link evaluate} found. */
export interface Evaluation<Output = unknown> {
  passed: number
  failed: number
  usage: Usage
  cases: { name: string; passed: boolean; problems: string[]; calls: MadeCall[]; run: Run<Output> }[]
  /** All of it, as Markdown that lines up in a terminal. */
  table: string
}

type EvaluateOptions = Pick<TestRuntimeOptions, 'tools' | 'stubs' | 'policy' | 'clock'>

const EXPECTATIONS = ['calls', 'never', 'answer', 'status'] as const

/**
 * Runs an agent or a graph on each case in turn, and scores it. Each has a fresh store in memory, so no live action is
 * sent. Other tools really run, unless they are among `stubs`.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model, tools: [cexToolkit()] })
 * const { table, failed } = await evaluate(analyst, [{ input: 'Price of BTC?', calls: ['cex_get_price'], answer: /\d/ }])
 */
export async function evaluate<Input, Output>(
  graph: Graph<Input, Output>,
  cases: readonly NoInfer<EvaluationCase<Input, Output>>[],
  options: EvaluateOptions = {},
): Promise<Evaluation<Output>> {
  checkOptions(options, ['tools', 'stubs', 'policy', 'clock'], { of: 'evaluate' })
  checkCases(cases)
  const results: Evaluation<Output>['cases'] = []
  for (const each of cases) results.push(await runCase(graph, each, options))
  const passed = results.filter((result) => result.passed).length
  const usage = results.map(({ run }) => run.usage).reduce(addUsage, { inputTokens: 0, outputTokens: 0 })
  const evaluation = { passed, failed: results.length - passed, usage, cases: results }
  return { ...evaluation, table: tableOf(evaluation) }
}

function checkCases(cases: readonly Expectations<never>[]): void {
  if (!Array.isArray(cases) || cases.length === 0) {
    throw new CapstanError('INVALID_OPTION', 'An evaluation needs a list of one case or more.')
  }
  for (const [index, each] of cases.entries()) {
    checkOptions(each, ['name', 'input', ...EXPECTATIONS], { of: `case ${index + 1}` })
    const hasLists = [each?.calls, each?.never].every((list) => list === undefined || Array.isArray(list))
    if (hasLists && EXPECTATIONS.some((key) => each?.[key] !== undefined)) continue
    throw new CapstanError('INVALID_OPTION', `Case ${index + 1} does not say what it expects.`, {
      hint: 'Give it an answer, a status, or a list as calls or never.',
    })
  }
}

async function runCase<Input, Output>(
  graph: Graph<Input, Output>,
  { name, input, ...expected }: EvaluationCase<Input, Output>,
  options: EvaluateOptions,
): Promise<Evaluation<Output>['cases'][number]> {
  const runtime = testRuntime({ graphs: [graph], clock: testClock(Date.now()), ...options })
  try {
    const run = await runtime.run(graph, input)
    const calls: MadeCall[] = []
    for await (const event of runtime.events(run.id, { follow: false })) calls.push(...callsIn(event))
    const problems = await problemsOf(expected, run, calls)
    name ??= typeof input === 'string' ? input : toJson(input)
    return { name, passed: problems.length === 0, problems, calls, run }
  } finally {
    await runtime.close()
  }
}

function callsIn(event: RunEvent): MadeCall[] {
  if (event.type !== 'call.started') return []
  const { kind, name: tool, args } = event
  if (kind === 'batch') return args as MadeCall[]
  if (kind === 'child') return [{ tool, args: (args as { input: unknown }).input }]
  return ['read', 'write', 'action', 'wait'].includes(kind) ? [{ tool, args }] : []
}

function tableOf({ cases, passed, usage }: Omit<Evaluation, 'table'>): string {
  const used = ({ inputTokens, outputTokens, usd }: Usage) => [String(inputTokens + outputTokens), usd ? `$${usd}` : '']
  const rows = [
    ['Case', 'Result', 'Tokens', 'Cost', 'Why'],
    ...cases.map((each) => [
      each.name,
      each.passed ? 'pass' : 'FAIL',
      ...used(each.run.usage),
      each.problems.join(' '),
    ]),
    ['Total', `${passed} of ${cases.length}`, ...used(usage), ''],
  ].map((row) => row.map(toCell))
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), [])
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)))
  const rule = widths.map((width) => '-'.repeat(width))
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}

function toCell(text: string): string {
  return inertText(text, 100).replace(/[\\|<[]/g, '\\$&')
}
