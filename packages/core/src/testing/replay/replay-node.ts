import { planOf } from '../../engine/run-branches.ts'
import type { ErrorInfo } from '../../errors/capstan-error.ts'
import type { BranchFailure, NodeDefinition } from '../../graph/program.ts'
import type { Values } from '../../graph/values.ts'
import type { End } from '../../task/task.ts'
import { rerun, type Script } from './rerun.ts'
import type { Visit } from './visits.ts'

type Shared = Omit<Script, 'calls' | 'isOpen'>

/** The run stopped these itself, whatever their code did. */
const CUT_SHORT = new Set(['NODE_TIMEOUT', 'STEP_LIMIT'])

/** Runs a node's code on a visit's calls. It gives the node's updates or its error, or nothing if the visit never ended. */
export async function replayNode(
  node: NodeDefinition,
  values: Values,
  visit: Visit,
  shared: Shared,
): Promise<End<unknown[]> | undefined> {
  const { branches, end } = visit
  const isOpen = !end || (end.type === 'node.failed' && CUT_SHORT.has(end.error.code))
  const gone = [...(branches ?? [])].find(([branch]) => (branch === undefined) !== (node.kind === 'node'))
  if (gone) throw shared.diverged(node.kind === 'node' ? 'It no longer has branches.' : 'It had no branches.')
  if (node.kind !== 'node') return replayBranches(node, values, visit, { ...shared, isOpen })
  const ended = await rerun(node.body, values, { ...shared, isOpen, calls: branches?.get(undefined)?.calls ?? [] })
  if (isOpen || !ended) return undefined
  return ended.error ? ended : { value: [ended.value] }
}

async function replayBranches(
  node: Exclude<NodeDefinition, { kind: 'node' }>,
  values: Values,
  { branches, end }: Visit,
  script: Omit<Script, 'calls'>,
): Promise<End<unknown[]> | undefined> {
  const plan = planOf(node, values)
  const ranAll = end?.type === 'node.completed' && plan.quorum === undefined
  const unplanned = new Set(branches?.keys())
  const updates: unknown[] = []
  const failures: BranchFailure[] = []
  for (let index = 0; index < plan.size; index++) {
    const branch = plan.branch(index)
    const recorded = branches?.get(branch)
    unplanned.delete(branch)
    if (!recorded && !ranAll) continue
    const isOpen = !ranAll && !recorded?.end
    const diverged = (reason: string) => script.diverged(`Branch "${branch}": ${reason}`)
    const ended = await rerun(plan.body(index), plan.input(index), {
      ...script,
      isOpen,
      diverged,
      calls: recorded?.calls ?? [],
    })
    if (isOpen || !ended) continue
    if (ended.error) failures.push({ branch, error: ended.error })
    else updates.push(ended.value)
  }
  if (unplanned.size > 0) throw script.diverged(`It no longer has the branch "${[...unplanned][0]}".`)
  if (script.isOpen) return undefined
  const error = joinError(plan, failures, node.collect !== undefined)
  if (error) return { error }
  return { value: failures.length > 0 ? [...updates, node.collect?.(failures)] : updates }
}

function joinError(
  { size, quorum }: { size: number; quorum?: number },
  failures: BranchFailure[],
  collects: boolean,
): ErrorInfo | undefined {
  if (quorum === undefined) return collects ? undefined : failures[0]?.error
  return failures.length > size - quorum ? { code: 'JOIN_FAILED', message: 'Too few branches succeed.' } : undefined
}
