import { isDeepStrictEqual } from 'node:util'
import type { Run } from '../journal/run.ts'
import { isRecord } from '../tool/schema-tree.ts'
import { toJson } from '../value/to-json.ts'

/** A call that a run made, whether or not it was allowed. */
export interface MadeCall {
  tool: string
  args: unknown
}

/** What a case expects of its run. */
export interface Expectations<Output> {
  /** Calls that must be made in this order, among any others. `args` need only be a part of theirs. `[]` means none at all. */
  calls?: readonly (string | { tool: string; args?: unknown })[]
  /** Tools that must not be called. */
  never?: readonly string[]
  /** Text that the answer holds in any case, a pattern, a part of a typed answer, or a function that judges it. */
  answer?: string | RegExp | object | ((output: Output) => boolean | Promise<boolean>)
  /** By default a run must be done, or else waiting when no answer is expected. */
  status?: Run['status']
}

/** Each way in which a run fell short, in words. */
export async function problemsOf<Output>(
  expected: Expectations<Output>,
  run: Run<Output>,
  made: readonly MadeCall[],
): Promise<string[]> {
  const forbidden = expected.never?.filter((name) => made.some(({ tool }) => tool === name)) ?? []
  const problems = [
    wrongStatus(expected, run),
    expected.calls && missingCall(expected.calls, made),
    ...forbidden.map((name) => `It called ${name}.`),
    run.status === 'done' && !(await isRight(expected.answer, run.output)) && `It answered ${toJson(run.output)}.`,
  ]
  return problems.filter((problem) => typeof problem === 'string')
}

function wrongStatus<Output>({ status, answer }: Expectations<Output>, run: Run<Output>): string | undefined {
  const allowed = status ? [status] : answer === undefined ? ['done', 'waiting'] : ['done']
  if (allowed.includes(run.status)) return undefined
  return run.status === 'failed' ? `It failed: ${run.error.message}` : `It is ${run.status}.`
}

function missingCall(calls: NonNullable<Expectations<never>['calls']>, made: readonly MadeCall[]): string | undefined {
  if (calls.length === 0) return made[0] && `It called ${made[0].tool}.`
  let left = made
  for (const call of calls) {
    const { tool, args } = typeof call === 'string' ? { tool: call, args: undefined } : call
    const found = left.findIndex((each) => each.tool === tool && (args === undefined || holds(each.args, args)))
    if (found < 0) {
      const near = left.find((each) => each.tool === tool)
      if (near) return `It called ${tool} with ${toJson(near.args)}.`
      return `It did not call ${tool}${left === made ? '' : ' in its turn'}.`
    }
    left = left.slice(found + 1)
  }
  return undefined
}

function isRight<Output>(answer: Expectations<Output>['answer'], output: Output): boolean | Promise<boolean> {
  if (answer === undefined) return true
  if (typeof answer === 'function') return answer(output)
  const text = typeof output === 'string' ? output : toJson(output)
  if (typeof answer === 'string') return text.toLowerCase().includes(answer.toLowerCase())
  return holds(answer instanceof RegExp ? text : output, answer)
}

function holds(whole: unknown, part: unknown): boolean {
  if (part instanceof RegExp) return typeof whole === 'string' && whole.search(part) >= 0
  const isPlain = isRecord(part) && Object.getPrototypeOf(part) === Object.prototype
  if (!isPlain) return isDeepStrictEqual(whole, part)
  return isRecord(whole) && Object.entries(part).every(([key, value]) => holds(whole[key], value))
}
