import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { END, type NodeDefinition, type Program, programOf, START } from '../graph/program.ts'
import { checkUpdate, mergeUpdates, type Values } from '../graph/values.ts'
import type { Frame } from '../journal/state.ts'
import { add, isStopped, never, newScope, type Scope, stamp, until } from '../task/scope.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { copyValue } from '../value/copy.ts'
import { lostBranch } from './lost-branch.ts'
import { close, type End, nodeError, runBody, strayError } from './run-body.ts'
import { runBranches } from './run-branches.ts'

const MAX_STREAK = 25_000

type Updates = (Values | undefined)[]

/** What happens between two nodes of the run's own graph, besides the commit: a checkpoint, or a turn for others. */
export type Pause = () => Promise<unknown> | undefined

/** Steps one graph from where its journal left off to its end. When `parent` is stopped, this never resolves. */
export async function runFrame(parent: Scope, frame: Frame, graph: Graph, pause: Pause): Promise<FinalResult> {
  const { drive } = parent
  const program = programOf(graph)
  const prefix = parent.path === '' ? '' : `${parent.path}/`
  const enter = (node: string): void => {
    if (node !== END) add({ drive, frame, branch: undefined, path: prefix + node }, { type: 'node.started', node })
  }

  try {
    frame.values = mergeUpdates(program.fields, frame.values ?? program.begin(frame.input), frame.updates)
    frame.updates = []
    if (frame.steps === 0 && !isStopped(parent)) enter(program.next(START, frame.values))
  } catch (error) {
    if (frame.steps === 0) return { status: 'error', error: nodeError(error) }
    return halt(parent, `The journal of "${graph.name}" does not fit its state: ${nodeError(error).message}`)
  }

  while (frame.node !== undefined) {
    const name = frame.node
    const node = program.nodes.get(name)
    if (!node) return halt(parent, `The run is at the node "${name}", which "${graph.name}" no longer has.`)
    const lost = frame.strands && lostBranch(frame, node)
    if (lost) return halt(parent, lost)
    const scope = newScope(drive, parent, frame, prefix + name)
    const limit = stepLimit(frame, program, graph)
    if (limit) {
      add(scope, { type: 'node.failed', node: name, error: limit })
      break
    }
    if (frame.retryAt !== undefined) await backOff(scope, frame.retryAt)
    const end = await (node.timeoutMs === undefined ? attempt(scope, node, program) : timed(scope, node, program))
    if (isStopped(parent)) return never()

    const retry = end.error && retryDelay(node, frame.attempt, end.error)
    if (end.error && retry !== undefined) {
      const wakeAt = drive.services.clock.now() + retry
      const entry = stamp(scope, {
        type: 'node.retrying',
        node: name,
        attempt: frame.attempt + 1,
        error: end.error,
        wakeAt,
      })
      // What a retry keeps depends on what people have answered, so this is applied in the journal's order.
      await drive.writer.transact(() => ({ entries: [entry] })).catch(never)
    } else if (scope.replay?.owed.size) {
      drive.halt(strayError(scope, end.error))
      return never()
    } else enter(leave(scope, node, program, end))

    if (frame.node === undefined) break
    // An agent's nodes do nothing but make journaled calls, so its steps can share those calls' commits.
    const between = pause() ?? (graph.kind === 'agent' ? undefined : drive.writer.flush())
    if (between) await between
    if (isStopped(parent)) return never()
  }
  if (isStopped(parent)) return never()
  return frame.error ? { status: 'error', error: frame.error } : outputOf(frame, program, graph)
}

function halt({ drive }: Scope, problem: string): Promise<never> {
  drive.halt({ code: 'NODE_STRAYED', message: `${problem} Resume it with the code that started it.` })
  return never()
}

function outputOf(frame: Frame, program: Program, graph: Graph): FinalResult {
  try {
    const output = program.output(frame.values as Values, frame.conversation?.messages.at(-1)?.text)
    return { status: 'ok', output: copyValue(output, `The output of "${graph.name}"`) }
  } catch (error) {
    return { status: 'error', error: nodeError(error) }
  }
}

function stepLimit({ steps, streak }: Frame, { maxSteps }: Program, { name }: Graph): ErrorInfo | undefined {
  if (maxSteps === undefined ? streak <= MAX_STREAK : steps <= maxSteps) return undefined
  const taken = maxSteps === undefined ? `${MAX_STREAK} steps without waiting` : `its limit of ${maxSteps} steps`
  return {
    code: 'STEP_LIMIT',
    message: `"${name}" took ${taken}. Look for a loop that never ends, or set limits.steps.`,
  }
}

async function attempt(scope: Scope, node: NodeDefinition, program: Program): Promise<End<Updates>> {
  try {
    if (node.kind !== 'node') return await runBranches(scope, node, program)
    const end = await runBody(scope, node.body, scope.frame.values)
    return end.error ? end : { value: [checkUpdate(program.fields, end.value, scope.path)] }
  } catch (error) {
    return { error: nodeError(error) }
  }
}

function timed(scope: Scope, node: NodeDefinition, program: Program): Promise<End<Updates>> {
  return new Promise((resolve) => {
    const cancel = scope.drive.after(node.timeoutMs as number, async () => {
      await close(scope)
      resolve({ error: { code: 'NODE_TIMEOUT', message: `Node "${scope.path}" took over ${node.timeoutMs} ms.` } })
    })
    void attempt(scope, node, program).then((end) => {
      cancel()
      resolve(end)
    })
  })
}

function retryDelay({ retry }: NodeDefinition, attempts: number, error: ErrorInfo): number | undefined {
  if (!retry || attempts >= retry.attempts || retry.when?.(error) === false) return undefined
  return Math.min((retry.delayMs ?? 200) * 2 ** (attempts - 1), retry.maxDelayMs ?? 30_000)
}

const MAX_HELD_WAIT_MS = 30_000

/** A short wait is spent in this process, so that the caller sees the retry through. A long one saves the run. */
async function backOff(scope: Scope, wakeAt: number): Promise<void> {
  const { drive } = scope
  const ms = wakeAt - drive.services.clock.now()
  if (ms <= 0 || (drive.services.skipBackOff && ms <= MAX_HELD_WAIT_MS)) return
  drive.live.add(scope)
  if (ms <= MAX_HELD_WAIT_MS) await new Promise<void>((resolve) => drive.after(ms, resolve))
  else {
    scope.pending = scope.working = 1
    await until(scope, () => false, { wakeAt })
    scope.pending = scope.working = 0
  }
  drive.live.delete(scope)
}

/** Journals how a node ended and merges its update. Returns the node that the machine says is next. */
function leave(scope: Scope, { name: node, kind }: NodeDefinition, program: Program, end: End<Updates>): string {
  const { frame } = scope
  const moveOn = (values: Values, to: string): string => {
    frame.values = values
    frame.updates.length = 0
    return to
  }
  let { error } = end
  if (!end.error) {
    try {
      const values = mergeUpdates(program.fields, frame.values as Values, end.value)
      const to = program.next(node, values)
      const [update] = end.value
      if (kind !== 'node') add(scope, { type: 'node.completed', node, updates: end.value })
      else add(scope, update ? { type: 'node.completed', node, update } : { type: 'node.completed', node })
      return moveOn(values, to)
    } catch (thrown) {
      error = nodeError(thrown)
    }
  }
  try {
    const rescue = program.rescue(node, error as ErrorInfo, frame.values as Values)
    if (rescue) {
      const update = checkUpdate(program.fields, rescue.update, scope.path)
      const values = mergeUpdates(program.fields, frame.values as Values, [update])
      add(scope, { type: 'node.failed', node, error: error as ErrorInfo, rescued: true, ...(update && { update }) })
      return moveOn(values, rescue.to)
    }
  } catch (thrown) {
    error = nodeError(thrown)
  }
  add(scope, { type: 'node.failed', node, error: error as ErrorInfo })
  return END
}
