import { nodeContext } from '../../engine/node-context.ts'
import { nodeError } from '../../engine/run-body.ts'
import type { Graph } from '../../graph/graph.ts'
import type { Body } from '../../graph/program.ts'
import type { CallSpec } from '../../journal/replay-rules.ts'
import type { Call, Frame } from '../../journal/state.ts'
import { never } from '../../task/drive.ts'
import type { End, Task, Work } from '../../task/task.ts'
import type { FinalResult } from '../../tool/tool-result.ts'
import { canonical } from '../../value/codec.ts'
import { inertText } from '../../value/inert-text.ts'
import { redactValue } from '../../value/redact-value.ts'
import { toJson } from '../../value/to-json.ts'

/** How long code that waits for a result that never came may stay silent, in case it also awaits a timer of its own. */
const GRACE_MS = 1000

/** What the code of a node or a branch is run against. */
export interface Script {
  calls: readonly Call[]
  /** The run stopped in the middle of it, so the code may go further than the calls do. */
  isOpen: boolean
  user: string | undefined
  diverged(reason: string): Error
  replayChild(frame: Frame, graph: Graph): Promise<void>
}

export const show = (value: unknown): string => inertText(toJson(value ?? null), 300)
export const same = (a: unknown, b: unknown): boolean => canonical(redactValue(a)) === canonical(b)

const argsOf = ({ kind, args }: CallSpec): unknown => (kind === 'child' ? (args as { input: unknown }).input : args)
const describe = (call: CallSpec): string => `${call.name}(${argsOf(call) === undefined ? '' : show(argsOf(call))})`
/** As in the engine, a wait may ask for another length each time, as one with jitter does. */
const keyOf = (call: CallSpec): string =>
  call.kind === 'sleep' || call.kind === 'receive' ? call.name : `${call.name} ${canonical(redactValue(argsOf(call)))}`

/** Runs code, and gives each of its calls the recorded result, in the recorded order. Undefined if it stops at the script's end. */
export function rerun(body: Body, input: unknown, script: Script): Promise<End | undefined> {
  const { promise, resolve, reject } = Promise.withResolvers<End | undefined>()
  const byKey = Map.groupBy(script.calls, keyOf)
  const unmade = new Set(script.calls)
  const ready: { order: number; deliver(): void }[] = []
  let stuck: CallSpec | undefined
  let children = 0
  let grace: NodeJS.Timeout | undefined

  function strayed(made: CallSpec | undefined): Error {
    const expected = [...unmade].find(({ name }) => name === made?.name) ?? [...unmade][0]
    if (!made) return script.diverged(`It no longer calls ${describe(expected as Call)}.`)
    const instead = expected ? `where the run called ${describe(expected)}` : 'which the run did not'
    return script.diverged(`It calls ${describe(made)}, ${instead}.`)
  }

  function tick(): void {
    clearTimeout(grace)
    if (children > 0) return
    const next = ready.sort((a, b) => b.order - a.order).pop()
    if (next) {
      next.deliver()
      setImmediate(tick)
    } else if (stuck && script.isOpen && unmade.size === 0) resolve(undefined)
    else if (stuck) grace = setTimeout(giveUp, GRACE_MS, stuck)
  }

  function giveUp(call: CallSpec): void {
    if (unmade.size > 0) reject(strayed(script.calls.includes(call as Call) ? undefined : call))
    else reject(script.diverged(`It waits for ${describe(call)}, which the run went on without.`))
  }

  async function perform(spec: CallSpec, work: Work): Promise<FinalResult> {
    const call = byKey.get(keyOf(spec))?.shift()
    if (!call && !script.isOpen) reject(strayed(spec))
    unmade.delete(call as Call)
    if (call?.child && spec.kind === 'child') {
      children++
      await work(call).catch(reject)
      children--
    }
    const result = call?.result
    if (!result) stuck = call ?? spec
    setImmediate(tick)
    return result ? new Promise((give) => ready.push({ order: call.order, deliver: () => give(result) })) : never()
  }

  function finish(end: End): void {
    if (unmade.size > 0) reject(end.error ? script.diverged(`It fails: ${end.error.message}`) : strayed(undefined))
    else resolve(end)
  }

  const ctx = nodeContext(standInTask(script, perform))
  Promise.resolve()
    .then(() => body(input as never, ctx))
    .then(
      (value) => finish({ value }),
      (error) => finish({ error: nodeError(error) }),
    )
  return promise.finally(() => {
    stuck = undefined
    clearTimeout(grace)
  })
}

/** All that a node's `ctx` needs of a task when no call is carried out. */
function standInTask({ user, replayChild }: Script, perform: Task['perform']): Task {
  const services = {
    findTool: (name: string) => ({ kind: 'function', name, input: {}, readOnly: true }),
    resolveTool: (tool: unknown) => tool,
  }
  // The node is given the child's recorded result, and never this one.
  async function runChild(_: Task, frame: Frame, graph: Graph): Promise<FinalResult> {
    await replayChild(frame, graph)
    return { status: 'ok', output: undefined }
  }
  return {
    perform,
    drive: { services, state: { header: { user } }, runChild },
    signal: new AbortController().signal,
    delegate: (work: () => unknown) => work(),
    emit() {},
  } as unknown as Task
}
