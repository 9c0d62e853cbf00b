import type { AgentDefinition } from '../../agent/agent.ts'
import { teamOf } from '../../agent/handoffs.ts'
import { parseAnswer } from '../../agent/read-answer.ts'
import type { Graph } from '../../graph/graph.ts'
import { END } from '../../graph/program.ts'
import type { Call, Frame } from '../../journal/state.ts'
import type { ModelReply } from '../../model/model.ts'
import { validate } from '../../tool/validate.ts'
import { show } from './rerun.ts'
import type { Visit } from './visits.ts'

/** The calls that never reached a tool. */
const NEVER_RAN = new Set(['UNKNOWN_TOOL', 'INVALID_ARGUMENTS', 'CALL_CUT_OFF'])

/**
 * An agent's steps are its model's replies, which are given. What can change is whether its tools still take the calls,
 * and its output the answer. Gives the reason why a visit no longer fits, if it does not.
 */
export async function misfitOf(
  first: AgentDefinition,
  { branches, end }: Visit,
  replayChild: (frame: Frame, graph: Graph) => Promise<void>,
): Promise<string | undefined> {
  const toolboxes = [...teamOf(first).values()].map(({ tools }) => tools)
  for (const call of branches?.get(undefined)?.calls.filter(reachedTool) ?? []) {
    if (call.child) {
      const tools = toolboxes.flatMap(({ registry }) => registry.list())
      const graphs = tools.flatMap((tool) => (tool.kind === 'graph' ? [tool.graph as Graph] : []))
      const graph = graphs.find(({ name }) => name === call.name)
      if (!graph) return `It no longer has the tool "${call.name}".`
      await replayChild(call.child, graph)
      continue
    }
    const tools = toolboxes.flatMap(({ get }) => get(call.name) ?? [])
    const checks = await Promise.all(tools.map(({ input }) => validate(input, call.args)))
    if (checks.some(({ ok }) => ok)) continue
    if (!checks[0]) return `It no longer has the tool "${call.name}".`
    return `"${call.name}" no longer takes ${show(call.args)}.`
  }
  const isLast = (end?.update as { next?: string } | undefined)?.next === END
  if (!isLast || !first.output) return undefined
  const reply = branches?.get(undefined)?.calls.findLast(({ kind }) => kind === 'model')?.result as {
    output: ModelReply
  }
  const checked = await parseAnswer(first.output, reply.output.text)
  return checked.ok ? undefined : `The answer no longer fits its output. ${checked.message}`
}

const reachedTool = ({ slot, result }: Call): boolean =>
  slot !== undefined && !(result?.status === 'error' && NEVER_RAN.has(result.error.code))
