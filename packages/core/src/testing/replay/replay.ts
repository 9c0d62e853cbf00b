import { definitionOf } from '../../agent/agent.ts'
import { nodeError } from '../../engine/run-body.ts'
import { CapstanError, toErrorInfo } from '../../errors/capstan-error.ts'
import type { Graph } from '../../graph/graph.ts'
import { END, type Program, programOf, START } from '../../graph/program.ts'
import { checkUpdate, mergeUpdates, restoreValues, type Updates, type Values } from '../../graph/values.ts'
import type { Run } from '../../journal/run.ts'
import type { Frame } from '../../journal/state.ts'
import { toRun } from '../../journal/view.ts'
import type { RunExport } from '../../runtime/runtime.ts'
import type { End } from '../../task/task.ts'
import { misfitOf } from './replay-agent.ts'
import { replayNode } from './replay-node.ts'
import { same, show } from './rerun.ts'
import { type NodeEnd, type Recording, readVisits, type Visit } from './visits.ts'

const DIVERGED = 'REPLAY_DIVERGED'

interface Replaying extends Recording {
  steps: number
}

/**
 * Runs a graph's code on what an exported run was told. No model, tool or step is called. It throws `REPLAY_DIVERGED`,
 * naming the step, where a call, an update or a route differs. Otherwise it gives the run and its number of steps.
 *
 * @example
 * await replay(bot, await runtime.export('bot-1'))
 */
export async function replay<Output>(
  graph: Graph<never, Output> | Graph<unknown, Output>,
  exported: RunExport,
): Promise<Run<Output> & { steps: number }> {
  programOf(graph)
  const replaying = { ...readVisits(exported), steps: 0 }
  await replayFrame(replaying, replaying.state.root, graph)
  return { ...(toRun(replaying.state) as Run<Output>), steps: replaying.steps }
}

async function replayFrame(replaying: Replaying, frame: Frame, graph: Graph): Promise<void> {
  const program = programOf(graph)
  const agent = definitionOf(graph)
  // What is left is a tool that is made of calls, and its result is recorded like any tool's.
  if (program.builtIn && !agent) return
  const replayChild = (child: Frame, itsGraph: Graph): Promise<void> => replayFrame(replaying, child, itsGraph)
  const visits = replaying.visits.get(frame) ?? []
  let where = `the start of "${graph.name}"`
  const diverged = (reason: string): CapstanError =>
    new CapstanError(DIVERGED, `The replay diverged at ${where}. ${reason}`, {
      hint: 'If the change is meant, export a new run.',
    })

  function checkRoute(before: NodeEnd | undefined, values: Values, recorded: string): void {
    const rescue =
      before?.type === 'node.failed' ? (program.rescue(before.node, before.error, values)?.to ?? END) : undefined
    const to = rescue ?? program.next(before?.node ?? START, values)
    if (to !== recorded) throw diverged(`It goes on to ${nameOf(to)}, where the run went on to ${nameOf(recorded)}.`)
  }

  async function replayVisit(visit: Visit, values: Values): Promise<void> {
    where = `step ${++replaying.steps}, "${visit.path}"`
    const node = program.nodes.get(visit.node)
    if (!node) throw diverged(`"${graph.name}" no longer has this node.`)
    const { user } = replaying.state.header
    const ended = agent ? undefined : await replayNode(node, values, visit, { user, diverged, replayChild })
    const misfit = agent
      ? await misfitOf(agent, visit, replayChild)
      : ended && differenceOf(program, values, ended, visit.end as NodeEnd)
    if (misfit) throw diverged(misfit)
  }

  try {
    let values = frame.base ? restoreValues(program.fields, frame.base) : program.begin(frame.input)
    let before: NodeEnd | undefined
    for (const visit of visits) {
      values = mergeUpdates(program.fields, values, visit.routed)
      if (!visit.isGiven) checkRoute(before, values, visit.node)
      values = mergeUpdates(program.fields, values, visit.later)
      await replayVisit(visit, values)
      before = visit.end
    }
    const hasEnded = frame.call ? frame.call.result !== undefined : ['done', 'failed'].includes(replaying.state.phase)
    const isCutOff = before === undefined && (visits.length > 0 || frame.call?.result?.status !== 'ok')
    if (hasEnded && !isCutOff) checkRoute(before, mergeUpdates(program.fields, values, frame.updates), END)
  } catch (error) {
    const { code, message } = toErrorInfo(error)
    throw code === DIVERGED ? error : diverged(`It fails: ${message}`)
  }
}

const nameOf = (node: string): string => (node === END ? 'the end' : `"${node}"`)

function differenceOf(program: Program, values: Values, ended: End<unknown[]>, recorded: NodeEnd): string | undefined {
  const updates = ended.error ? [] : (ended.value.filter(isUpdate) as Updates)
  const error = ended.error ?? leavingError(program, recorded.node, values, updates)
  if (recorded.type === 'node.failed') {
    if (error?.code === recorded.error.code) return undefined
    return `It ${error ? `fails with ${error.code}` : 'succeeds'}, where the run failed with ${recorded.error.code}.`
  }
  if (ended.error) return `It fails: ${ended.error.message}`
  const expected = (recorded.updates ?? [recorded.update]).filter(isUpdate)
  const first = [...updates, undefined].findIndex((update, index) => !same(update, expected[index]))
  return first < 0 ? undefined : `It returns ${show(updates[first])}, where the run had ${show(expected[first])}.`
}

const isUpdate = (update: unknown): boolean => Object.keys(update ?? {}).length > 0

/** A node also fails when a reducer or its route throws. */
function leavingError(program: Program, node: string, values: Values, updates: Updates): End['error'] {
  try {
    const checked = updates.map((update) => checkUpdate(program.fields, update, node))
    program.next(node, mergeUpdates(program.fields, values, checked))
    return undefined
  } catch (error) {
    return nodeError(error)
  }
}
