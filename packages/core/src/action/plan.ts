import { CapstanError } from '../errors/capstan-error.ts'
import type { BatchCall } from '../graph/context.ts'
import { randomHex } from '../journal/names.ts'
import type { ActionState, Call } from '../journal/state.ts'
import type { Prepared } from '../money/action.ts'
import { toFault } from '../reliability/classify-failure.ts'
import { never, sharedNow } from '../task/drive.ts'
import type { Task } from '../task/task.ts'
import { toolContext } from '../task/tool-context.ts'
import { prepare } from './prepare.ts'

/** Prepares a call's actions and journals their plans. It throws what the node may be told: nothing was sent. */
export async function plan(task: Task, call: Call, items: readonly BatchCall[]): Promise<void> {
  const refusal = refusalIn(task)
  if (refusal) {
    throw new CapstanError('ACTION_NOT_ALLOWED', `Actions are refused ${refusal}.`, {
      hint: 'Decide there, and act in a node that follows.',
    })
  }
  const { plans, expiresAt } = await prepareAll(task, items)
  for (const [index, prepared] of plans.entries()) {
    const { tool, args } = items[index] as BatchCall
    const key = randomHex(32)
    task.record({ type: 'action.prepared', call: call.id, key, tool: tool.name, args, prepared, expiresAt })
  }
}

/** Replaces the plans of actions that were never sent or approved. */
export async function planAgain(
  task: Task,
  actions: readonly ActionState[],
  items: readonly BatchCall[],
): Promise<void> {
  const { plans, expiresAt } = await prepareAll(task, items)
  for (const [index, { key }] of actions.entries()) {
    task.record({ type: 'action.refreshed', key, prepared: plans[index] as Prepared, expiresAt })
  }
}

function refusalIn(task: Task): string | undefined {
  for (let at: Task | undefined = task; at; at = at.parent) if (at.racing) return 'beneath an "any" or quorum join'
  return task.drive.state.header.origin === 'nested' ? 'in a run that a tool or a step started' : undefined
}

async function prepareAll(task: Task, items: readonly BatchCall[]): Promise<{ plans: Prepared[]; expiresAt: number }> {
  const { services } = task.drive
  const plans: Prepared[] = []
  for (const { tool, args } of items) {
    try {
      plans.push(await services.rideOut(() => prepare(tool, args, toolContext(task), [...plans]), task.signal))
    } catch (error) {
      const { code, message, retryable } = toFault(error, 'PREPARE_FAILED')
      const place = items.length > 1 ? `Action ${plans.length + 1} of the batch: ` : ''
      throw new CapstanError(code, place + message, { retryable })
    }
  }
  if (plans.some(({ scope }) => scope.mode !== plans[0]?.scope.mode)) {
    throw new CapstanError('INVALID_BATCH', 'The actions of a batch must all be live, all paper or all sandbox.')
  }
  const expiresAt = (await sharedNow(task.drive)) + services.approvalTtlMs
  return task.isStopped ? never() : { plans, expiresAt }
}
