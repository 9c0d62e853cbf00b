import { CapstanError } from '../errors/capstan-error.ts'
import type { BatchCall } from '../graph/context.ts'
import { randomHex } from '../journal/names.ts'
import { wrongMode } from '../journal/owner.ts'
import type { ActionState, Call } from '../journal/state.ts'
import { isSpendList } from '../ledger/accounting.ts'
import type { Prepared } from '../money/action.ts'
import { never, sharedNow } from '../task/drive.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Task } from '../task/task.ts'
import { toolContext } from '../task/tool-context.ts'
import { toFault } from '../tool/run/classify-failure.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import { canonical } from '../value/codec.ts'
import { planOf, prepare } from './prepare.ts'

const REVALUE_TIMEOUT_MS = 10_000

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
    const key = task.drive.services.simulation?.nextKey() ?? randomHex(32)
    task.record({ type: 'action.prepared', call: call.id, key, tool: tool.name, args, prepared, expiresAt })
  }
}

/** Replaces the plans of actions that were never sent or approved. */
export async function planAgain(
  task: Task,
  actions: readonly ActionState[],
  items: readonly BatchCall[],
): Promise<void> {
  const resolution = actions[0]?.call?.asked?.resolution
  const amended = resolution?.status === 'amended' && { args: resolution.args }
  const latest = items.map((item, index) => ({ ...item, args: actions[index]?.args, ...amended }))
  const { plans, expiresAt } = await prepareAll(task, latest)
  for (const [index, { key }] of actions.entries()) {
    const prepared = plans[index] as Prepared
    task.record({ type: 'action.refreshed', key, prepared, expiresAt, ...(amended && { amended }) })
  }
}

/** Values plans at today's prices. Where those cannot be read, the prices at planning stand. */
export async function revalue(task: Task, actions: readonly ActionState[], items: readonly BatchCall[]): Promise<void> {
  const limit = { timeoutMs: REVALUE_TIMEOUT_MS, clock: task.drive.services.clock }
  for (const [index, action] of actions.entries()) {
    const { key, prepared, expiresAt } = action
    const { tool } = items[index] as BatchCall
    const read = (): unknown => asEffect(() => tool.revalue?.(planOf(prepared), toolContext(task)))
    const spend = tool.revalue && (await withTimeout(read, limit).catch(() => undefined))
    if (!isSpendList(spend) || canonical(spend) === canonical(prepared.spend) || action.status !== 'waiting') continue
    task.record({ type: 'action.refreshed', key, prepared: { ...prepared, spend }, expiresAt })
  }
}

function refusalIn(task: Task): string | undefined {
  for (let at: Task | undefined = task; at; at = at.parent) if (at.racing) return 'beneath an "any" or quorum join'
  return task.drive.state.header.origin === 'nested' ? 'in a run that a tool or a step started' : undefined
}

async function prepareAll(task: Task, items: readonly BatchCall[]): Promise<{ plans: Prepared[]; expiresAt: number }> {
  const { services } = task.drive
  const plans: Prepared[] = []
  for (const { tool, args, note, ask } of items) {
    try {
      const prepared = await services.rideOut(() => prepare(tool, args, toolContext(task), [...plans]), task.signal)
      const asking = ask && { ask: [prepared.ask, ask].filter(Boolean).join(' ') }
      plans.push({ ...prepared, ...(note && { note }), ...asking })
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
  if (task.isStopped) return never()
  const refusal = wrongMode(task.drive.state, (plans[0] as Prepared).scope.mode)
  return refusal ? task.drive.halt(refusal) : { plans, expiresAt }
}
