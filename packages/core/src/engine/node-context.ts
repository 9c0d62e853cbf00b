import type { StandardSchemaV1 } from '@standard-schema/spec'
import { BATCH_STOPPED, carryOut } from '../action/road.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import type { BatchCall, NodeContext } from '../graph/context.ts'
import type { Graph } from '../graph/graph.ts'
import { asEffect, isInEffect } from '../task/effect-zone.ts'
import { perform } from '../task/perform.ts'
import { askPerson, denialOf } from '../task/requests.ts'
import { add, isStopped, never, type Scope, signalOf, until } from '../task/scope.ts'
import type { Schema } from '../tool/schema.ts'
import { toJsonSchema } from '../tool/to-json-schema.ts'
import type { Tool } from '../tool/tool.ts'
import { type FinalResult, ToolError } from '../tool/tool-result.ts'
import { copyValue } from '../value/copy.ts'
import { callTool, isPlainRead, readInStep, runChild } from './call-tool.ts'

const MAX_BATCH = 100
const slot = Symbol.for('capstan.scope')

/** The engine's side of a context, for the nodes that core itself defines. */
export const scopeOf = (ctx: NodeContext): Scope => (ctx as unknown as { [slot]: Scope })[slot]

/** Binds each method when it is asked for: a wide map makes a context for every item, and most use few of them. */
class Context {
  readonly [slot]: Scope
  constructor(scope: Scope) {
    this[slot] = scope
  }
  get signal(): AbortSignal {
    return signalOf(this[slot])
  }
  get user(): string | undefined {
    return this[slot].drive.state.header.user
  }
}

for (const [name, method] of Object.entries({ call, batch, run, step, ask, sleep, sleepUntil, now, emit })) {
  Object.defineProperty(Context.prototype, name, {
    get(this: Context) {
      return (method as (scope: Scope, ...args: unknown[]) => unknown).bind(undefined, this[slot])
    },
  })
}

export const nodeContext = (scope: Scope): NodeContext => new Context(scope) as unknown as NodeContext

/** A step is skipped when its node starts again, so whatever is journaled inside one would never be claimed. */
function refuseInEffect(what: string, code = 'NOT_ALLOWED_HERE'): void {
  if (!isInEffect()) return
  throw new CapstanError(code, `${what} cannot be used inside a tool or a step.`, {
    hint: 'Call it from the node itself.',
  })
}

function unwrap(result: FinalResult, name: string): unknown {
  if (result.status === 'ok') return copyValue(result.output, 'A result')
  throw new ToolError(name, result)
}

function toolOf({ drive }: Scope, given: Tool | string): Tool {
  const tool = typeof given === 'string' ? drive.services.findTool(given, drive.state.header.user) : given
  if (typeof tool?.kind === 'string' && tool.input) return tool
  if (typeof given === 'string') {
    throw new CapstanError('UNKNOWN_TOOL', `There is no tool "${given}".`, { hint: "Add it to the runtime's `tools`." })
  }
  throw new CapstanError('INVALID_TOOL', 'This is not a tool.', {
    hint: 'A toolkit has its actions only when it is given `trading` or `wallet`.',
  })
}

async function call(scope: Scope, given: Tool | string, args: unknown = {}): Promise<unknown> {
  const tool = toolOf(scope, given)
  if (!isPlainRead(tool)) refuseInEffect(`"${tool.name}"`, tool.kind === 'action' ? 'ACTION_NOT_ALLOWED' : undefined)
  const make = isInEffect() ? readInStep : callTool
  return unwrap(await make(scope, tool, copyValue(args, `The arguments of "${tool.name}"`)), tool.name)
}

async function batch(scope: Scope, calls: readonly BatchCall[]): Promise<unknown> {
  refuseInEffect('ctx.batch', 'ACTION_NOT_ALLOWED')
  if (calls.length === 0) return []
  if (calls.length > MAX_BATCH || calls.some(({ tool }) => tool?.kind !== 'action')) {
    throw new CapstanError('INVALID_BATCH', `A batch is a list of up to ${MAX_BATCH} { tool, args }, each an action.`)
  }
  const items = calls.map(({ tool, args }) => ({ tool, args: copyValue(args, `The arguments of "${tool.name}"`) }))
  const { resolveTool } = scope.drive.services
  if (items.some(({ tool }) => resolveTool(tool, scope.drive.state.header.user) !== tool))
    return stubbedBatch(scope, items)
  const args = items.map((item) => ({ tool: item.tool.name, args: item.args }))
  const work: Parameters<typeof perform>[2] = async (made) => ({
    status: 'ok',
    output: await carryOut(scope, made, items),
  })
  return unwrap(await perform(scope, { kind: 'batch', name: 'batch', args }, work), 'batch')
}

async function stubbedBatch(scope: Scope, items: readonly BatchCall[]): Promise<FinalResult[]> {
  const results: FinalResult[] = []
  for (const { tool, args } of items) {
    const stopped = results.some(({ status }) => status !== 'ok')
    results.push(stopped ? BATCH_STOPPED : await callTool(scope, tool, args))
  }
  return results
}

async function run(scope: Scope, graph: Graph, input: unknown): Promise<unknown> {
  refuseInEffect('ctx.run')
  return unwrap(await runChild(scope, graph, copyValue(input, `The input of "${graph.name}"`)), graph.name)
}

async function step(scope: Scope, name: string, effect: (ctx: { signal: AbortSignal }) => unknown): Promise<unknown> {
  refuseInEffect('ctx.step')
  const result = await perform(scope, { kind: 'step', name: String(name) }, async () => {
    await scope.drive.writer.flush()
    if (isStopped(scope)) return never()
    try {
      const output = await asEffect(() => effect({ signal: signalOf(scope) }))
      return { status: 'ok', output: copyValue(output, `The result of step "${name}"`) }
    } catch (error) {
      return { status: 'error', error: toErrorInfo(error, 'STEP_FAILED') }
    }
  })
  return unwrap(result, name)
}

async function ask(scope: Scope, question: string, { schema }: { schema?: Schema } = {}): Promise<unknown> {
  refuseInEffect('ctx.ask')
  for (let summary = String(question); ; ) {
    const draft = { kind: 'question', summary, ...(schema && { schema: plainSchema(schema) }) } as const
    const result = await perform(scope, { kind: 'ask', name: 'ask', args: summary }, async (made) => {
      const resolution = await askPerson(scope, made, () => draft)
      return resolution.status === 'answered' ? { status: 'ok', output: resolution.value } : denialOf(resolution)
    })
    const answer = unwrap(result, 'ask')
    if (!schema || !('~standard' in schema)) return answer
    // `answer` has checked the JSON Schema. Refinements are code, so they can only be checked here.
    const checked = await (schema as StandardSchemaV1)['~standard'].validate(answer)
    if (!checked.issues) return checked.value
    summary = `${question} (The last answer was refused: ${checked.issues.map(({ message }) => message).join('; ')})`
  }
}

const plainSchema = (schema: Schema): Record<string, unknown> => JSON.parse(JSON.stringify(toJsonSchema(schema)))

function sleep(scope: Scope, ms: number): Promise<void> {
  return wait(scope, 'sleep', ms, (startedAt, length) => startedAt + length)
}

function sleepUntil(scope: Scope, date: Date | string | number): Promise<void> {
  return wait(scope, 'sleepUntil', new Date(date).getTime(), (_, time) => time)
}

async function wait(
  scope: Scope,
  name: string,
  args: number,
  due: (at: number, args: number) => number,
): Promise<void> {
  refuseInEffect(`ctx.${name}`)
  if (typeof args !== 'number' || Number.isNaN(new Date(due(Date.now(), args)).getTime())) {
    throw new CapstanError('INVALID_INPUT', `ctx.${name} was not given a valid time.`)
  }
  await perform(scope, { kind: 'sleep', name, args }, async (made) => {
    const wakeAt = Math.ceil(due(made.at, made.args as number))
    // An overdue sleep still yields a tick, so that an answer given before the deadline wins a race against it.
    if (wakeAt <= scope.drive.services.clock.now()) await new Promise(setImmediate)
    else await until(scope, () => false, { wakeAt })
    return { status: 'ok', output: null }
  })
}

async function now(scope: Scope): Promise<Date> {
  if (isInEffect()) return new Date(scope.drive.services.clock.now())
  const result = await perform(scope, { kind: 'now', name: 'now' }, async ({ at }) => ({ status: 'ok', output: at }))
  return new Date(unwrap(result, 'now') as number)
}

function emit(scope: Scope, data: unknown): void {
  const copy = copyValue(data, 'The emitted data')
  if (isStopped(scope)) return
  // What a step emits is not counted: the step is skipped when the node starts again.
  const counted = !isInEffect()
  if (counted && ++scope.emitted <= (scope.frame.strands?.get(scope.branch)?.emitted ?? 0)) return
  add(scope, { type: 'data.emitted', data: copy, ...(!counted && { inStep: true }) })
}
