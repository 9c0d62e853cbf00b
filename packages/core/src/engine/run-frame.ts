import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { END, type NodeDefinition, type Program, programOf, START } from '../graph/program.ts'
import { changedShape } from '../graph/shape.ts'
import { checkUpdate, mergeUpdates, restoreValues, type Updates, type Values } from '../graph/values.ts'
import { type Frame, lastReplyOf } from '../journal/state.ts'
import { never } from '../task/drive.ts'
import type { End, Task } from '../task/task.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { copyValue } from '../value/copy.ts'
import { takeEdits } from './edits.ts'
import { leaveNode } from './leave-node.ts'
import { lostBranch } from './lost-branch.ts'
import type { Pause } from './pause.ts'
import { awaitRetry, retryDelay, scheduleRetry } from './retry.ts'
import { nodeError, refuseChangedBytes, runBody } from './run-body.ts'
import { runBranches } from './run-branches.ts'
import { strayError } from './stray.ts'
import { withNodeTimeout } from './timeout.ts'

const MAX_STREAK = 25_000

/** Steps one graph from where its journal left off to its end. When `parent` is stopped, this never resolves. */
export async function runFrame(parent: Task, frame: Frame, graph: Graph, pause: Pause): Promise<FinalResult> {
  const { drive } = parent
  const program = programOf(graph)
  const prefix = parent.path === '' ? '' : `${parent.path}/`
  const taskAt = (node: string): Task => parent.child(prefix + node, frame)
  const isUsersRoot = frame === drive.state.root && !program.builtIn
  if (isUsersRoot) drive.state.fields = program.fields
  let shape = isUsersRoot ? changedShape(program.fields, drive.state.shape) : undefined
  const flush = isUsersRoot ? drive.writer.flushAlone : drive.writer.flush
  // An agent's calls commit by themselves.
  const commitStep = program.builtIn ? undefined : flush
  let entered: Task | undefined
  const enter = (node: string, at?: number): void => {
    if (node === END) return
    entered = taskAt(node)
    entered.record(shape ? { type: 'node.started', node, shape } : { type: 'node.started', node }, at)
    shape = undefined
  }
  const misfit = (problem: string): Promise<never> =>
    drive.halt({ code: 'NODE_STRAYED', message: `${problem} Resume it with the code that started it.` })

  try {
    frame.values ??= frame.base ? restoreValues(program.fields, frame.base) : program.begin(frame.input)
    frame.values = mergeUpdates(program.fields, frame.values, frame.updates)
    frame.updates = []
    if (frame.steps === 0 && !parent.isStopped) {
      takeEdits(taskAt(START), program.fields)
      enter(program.next(START, frame.values))
    }
  } catch (error) {
    if (frame.steps === 0) return { status: 'error', error: nodeError(error) }
    return misfit(`The journal of "${graph.name}" does not fit its state: ${nodeError(error).message}`)
  }

  while (frame.node !== undefined) {
    const name = frame.node
    const node = program.nodes.get(name)
    if (!node) return misfit(`The run is at the node "${name}", which "${graph.name}" no longer has.`)
    const lost = frame.branches && lostBranch(frame, node)
    if (lost) return misfit(lost)
    const task = entered ?? taskAt(name)
    entered = undefined
    const limit = stepLimit(frame, program, graph)
    if (limit) {
      task.record({ type: 'node.failed', node: name, error: limit })
      break
    }
    if (frame.retrying) await awaitRetry(task, node, frame.retrying.wakeAt)
    takeEdits(task, program.fields)
    const ending = node.timeoutMs === undefined ? attempt(task, node, program) : timedAttempt(task, node, program)
    const end = ending instanceof Promise ? await ending : ending
    if (parent.isStopped) return never()

    const delayMs = end.error && retryDelay(node, frame, end.error)
    if (end.error && delayMs !== undefined) await scheduleRetry(task, name, end.error, delayMs)
    else if (task.owed) return drive.halt(strayError(task, end.error))
    // The next node starts at the instant at which this one was left.
    else enter(leaveNode(task, node, program, end), drive.state.updatedAt)

    if (frame.node === undefined) break
    const between = pause() ?? commitStep?.()
    if (between) await between
    if (parent.isStopped) return never()
  }
  if (parent.isStopped) return never()
  return frame.error ? { status: 'error', error: frame.error } : outputOf(frame, program, graph)
}

const timedAttempt = (task: Task, node: NodeDefinition, program: Program): Promise<End<Updates>> =>
  withNodeTimeout(task, node.timeoutMs as number, async () => attempt(task, node, program))

/** A node that awaits nothing ends at once, and costs no promise. */
function attempt(task: Task, node: NodeDefinition, program: Program): End<Updates> | Promise<End<Updates>> {
  const ending = node.kind === 'node' ? runBody(task, node.body, task.frame.values) : runBranches(task, node, program)
  if (!(ending instanceof Promise)) return checked(task, node, program, ending)
  return ending.then(
    (end) => checked(task, node, program, end),
    (error) => ({ error: nodeError(error) }),
  )
}

function checked(task: Task, node: NodeDefinition, program: Program, end: End): End<Updates> {
  try {
    refuseChangedBytes(task.frame.values)
    if (end.error || node.kind !== 'node') return end as End<Updates>
    return { value: [checkUpdate(program.fields, end.value, task.path)] }
  } catch (error) {
    return { error: nodeError(error) }
  }
}

function outputOf(frame: Frame, program: Program, graph: Graph): FinalResult {
  try {
    const output = program.output(frame.values as Values, lastReplyOf(frame))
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
