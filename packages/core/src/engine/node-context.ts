import type { StandardSchemaV1 } from '@standard-schema/spec'
import { BATCH_STOPPED } from '../action/effects.ts'
import { carryOut } from '../action/road.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { BatchCall, NodeContext, ReceiveOptions } from '../graph/context.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import type { Receipt } from '../journal/inbox.ts'
import { never } from '../task/drive.ts'
import { asEffect, isInEffect } from '../task/effect-zone.ts'
import { askPerson, denialOf } from '../task/requests.ts'
import type { Task, Work } from '../task/task.ts'
import { toFault } from '../tool/run/classify-failure.ts'
import type { Schema } from '../tool/schema.ts'
import { plainSchema } from '../tool/to-json-schema.ts'
import type { Tool } from '../tool/tool.ts'
import { type FinalResult, ToolError } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { copyValue } from '../value/copy.ts'
import { callTool, isPlainRead, readInStep, runChild, toNote } from './call-tool.ts'
import { receive as receiveCall } from './receive.ts'
import { sleep as sleepCall } from './waits.ts'

const MAX_BATCH = 100
const slot = Symbol.for('capstan.task')

/** The engine's side of a context, for the nodes that core itself defines. */
export const taskOf = (ctx: NodeContext): Task => (ctx as unknown as { [slot]: Task })[slot]

/** Binds each method when it is asked for: a wide map makes a context for every item, and most use few of them. */
class Context {
  readonly [slot]: Task
  constructor(task: Task) {
    this[slot] = task
  }
  get signal(): AbortSignal {
    return this[slot].signal
  }
  get user(): string | undefined {
    return this[slot].drive.state.header.user
  }
}

for (const [name, method] of Object.entries({ call, batch, run, step, ask, receive, sleep, sleepUntil, now, emit })) {
  Object.defineProperty(Context.prototype, name, {
    get(this: Context) {
      return (method as (task: Task, ...args: unknown[]) => unknown).bind(undefined, this[slot])
    },
  })
}

export const nodeContext = (task: Task): NodeContext => new Context(task) as unknown as NodeContext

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

function toolOf({ drive }: Task, given: Tool | string): Tool {
  const tool = typeof given === 'string' ? drive.services.findTool(given, drive.state.header.user) : given
  if (typeof tool?.kind === 'string' && tool.input) return tool
  if (typeof given === 'string') {
    throw new CapstanError('UNKNOWN_TOOL', `There is no tool "${given}".`, { hint: "Add it to the runtime's `tools`." })
  }
  throw new CapstanError('INVALID_TOOL', 'This is not a tool.', {
    hint: 'A toolkit has its actions only when it is given `trading` or `wallet`.',
  })
}

async function call(
  task: Task,
  given: Tool | string,
  args: unknown = {},
  options?: { note?: string; ask?: string },
): Promise<unknown> {
  const tool = toolOf(task, given)
  if (!isPlainRead(tool)) refuseInEffect(`"${tool.name}"`, tool.kind === 'action' ? 'ACTION_NOT_ALLOWED' : undefined)
  const make = isInEffect() ? readInStep : callTool
  const settings = options && { note: noteIn(options, 'ctx.call', ['ask']), ask: askIn(options, tool) }
  return unwrap(await make(task, tool, copyValue(args, `The arguments of "${tool.name}"`), settings), tool.name)
}

function askIn({ ask }: { ask?: string }, tool: Tool): string | undefined {
  if (ask === undefined || (tool.kind === 'action' && typeof ask === 'string' && toNote(ask))) return toNote(ask)
  throw new CapstanError('INVALID_OPTION', 'The `ask` of ctx.call is a reason in words, and only an action takes it.')
}

function noteIn(options: { note?: string }, of: string, others: string[] = []): string | undefined {
  checkOptions(options, ['note', ...others], { of })
  if (options.note === undefined || typeof options.note === 'string') return toNote(options.note)
  throw new CapstanError('INVALID_OPTION', `The note of ${of} must be text.`)
}

async function batch(task: Task, calls: readonly BatchCall[], options: { note?: string } = {}): Promise<unknown> {
  refuseInEffect('ctx.batch', 'ACTION_NOT_ALLOWED')
  if (calls.length === 0) return []
  if (calls.length > MAX_BATCH || calls.some(({ tool }) => tool?.kind !== 'action')) {
    throw new CapstanError('INVALID_BATCH', `A batch is a list of up to ${MAX_BATCH} { tool, args }, each an action.`)
  }
  const note = noteIn(options, 'ctx.batch')
  const { services, state } = task.drive
  const items = calls.map(({ tool, args }) => ({
    tool: services.resolveTool(tool, state.header.user) as BatchCall['tool'],
    note,
    args: copyValue(args, `The arguments of "${tool.name}"`),
  }))
  if (items.some(({ tool }) => tool.kind !== 'action')) return stubbedBatch(task, items)
  const args = items.map((item) => ({ tool: item.tool.name, args: item.args }))
  const work: Work = async (made) => ({
    status: 'ok',
    output: await carryOut(task, made, items),
  })
  return unwrap(await task.perform({ kind: 'batch', name: 'batch', args }, work), 'batch')
}

async function stubbedBatch(task: Task, items: readonly BatchCall[]): Promise<FinalResult[]> {
  const results: FinalResult[] = []
  for (const { tool, args } of items) {
    const stopped = results.some(({ status }) => status !== 'ok')
    results.push(stopped ? BATCH_STOPPED : await callTool(task, tool, args))
  }
  return results
}

async function run(task: Task, graph: Graph, input: unknown, options: { thread?: string } = {}): Promise<unknown> {
  refuseInEffect('ctx.run')
  const { thread } = options
  const isChoice = graph.kind === 'agent' && (thread === 'all' || thread === 'none')
  if (Object.keys(options).some((key) => key !== 'thread') || (thread !== undefined && !isChoice)) {
    throw new CapstanError('INVALID_OPTION', "The only option of ctx.run is thread: 'all' or 'none', for an agent.")
  }
  const copy = copyValue(input, `The input of "${graph.name}"`)
  const schema = programOf(graph).validates ? graph.input : undefined
  return unwrap(await runChild(task, graph, copy, { thread, schema, value: copy }), graph.name)
}

async function step(task: Task, name: string, effect: (ctx: { signal: AbortSignal }) => unknown): Promise<unknown> {
  refuseInEffect('ctx.step')
  const result = await task.perform({ kind: 'step', name: String(name) }, async () => {
    await task.drive.writer.flush()
    if (task.isStopped) return never()
    try {
      const output = await asEffect(() => effect({ signal: task.signal }))
      return { status: 'ok', output: copyValue(output, `The result of step "${name}"`) }
    } catch (error) {
      return { status: 'error', error: toFault(error, 'STEP_FAILED') }
    }
  })
  return unwrap(result, name)
}

async function ask(task: Task, question: string, { schema }: { schema?: Schema } = {}): Promise<unknown> {
  refuseInEffect('ctx.ask')
  for (let summary = String(question); ; ) {
    const draft = { kind: 'question', summary, ...(schema && { schema: plainSchema(schema) }) } as const
    const result = await task.perform({ kind: 'ask', name: 'ask', args: summary }, async (made) => {
      const resolution = await askPerson(task, made, () => draft)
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

async function receive(task: Task, name: string, options: ReceiveOptions = {}): Promise<unknown> {
  refuseInEffect('ctx.receive')
  const receipt = unwrap(await receiveCall(task, name, options), name) as Receipt
  if (!receipt) return undefined
  // It was checked before it was taken. This applies the schema's defaults and transforms.
  const checked = options.schema && (await validate(options.schema, receipt.data))
  return checked?.ok ? checked.value : receipt.data
}

async function sleep(task: Task, ms: number): Promise<void> {
  refuseInEffect('ctx.sleep')
  await sleepCall(task, 'sleep', ms, (startedAt, length) => startedAt + length)
}

async function sleepUntil(task: Task, date: Date | string | number): Promise<void> {
  refuseInEffect('ctx.sleepUntil')
  await sleepCall(task, 'sleepUntil', new Date(date).getTime(), (_, time) => time)
}

async function now(task: Task): Promise<Date> {
  if (isInEffect()) return new Date(task.drive.services.clock.now())
  const result = await task.perform({ kind: 'now', name: 'now' }, async ({ at }) => ({ status: 'ok', output: at }))
  return new Date(unwrap(result, 'now') as number)
}

function emit(task: Task, data: unknown): void {
  task.emit(copyValue(data, 'The emitted data'), isInEffect())
}
