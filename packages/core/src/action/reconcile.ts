import { requestToSettle } from '../journal/fold-actions.ts'
import { type ActionState, type Call, isUnsettled } from '../journal/state.ts'
import { settling, toLedgerAppend, toLedgerEntry } from '../ledger/accounting.ts'
import type { Outcome } from '../money/action.ts'
import { opening } from '../task/requests.ts'
import type { Task } from '../task/task.ts'
import type { Action } from '../tool/tool.ts'
import { lookUp } from './look-up.ts'

export const CUT_OFF = 'The process that was sending it stopped.'

const MIN_PAUSE_MS = 250
const MAX_PAUSE_MS = 10 * 60_000
const MAX_RETRY_AT_MS = 24 * 3600_000

/** Before a run halts: gets an outcome, or else a request to settle it, for each action that its node did not reach. */
export async function reconcileStranded(root: Task): Promise<void> {
  const { services, state } = root.drive
  for (const action of [...state.unsettled]) {
    const tool = services.findTool(action.tool, state.header.user, action.prepared.scope.mode)
    await reconcile(root.child(action.path, root.frame), tool?.kind === 'action' ? tool : undefined, action, CUT_OFF)
  }
}

/** Journals that the outcome of an action that was being sent is unknown, which bars its account. */
export function markLost(task: Task, action: ActionState, cause: string): Promise<boolean> {
  const { services, state, writer } = task.drive
  const { key } = action
  return writer.transact(async () => {
    const at = await services.now()
    if (action.status !== 'sending') return undefined
    const appends = [toLedgerAppend(state, toLedgerEntry(state, action, 'unknown', at))]
    return { entries: [task.stamp({ type: 'action.lost', key, reason: cause })], appends }
  })
}

/** Looks an action up once, and records what that shows. Resolves to when to look again, if ever. It sends nothing. */
export async function reconcile(
  task: Task,
  tool: Action | undefined,
  action: ActionState,
  cause: string,
): Promise<number | undefined> {
  const { services, state, writer } = task.drive
  const { key, args, prepared } = action
  await markLost(task, action, cause)
  if (!isUnsettled(action)) return undefined

  const outcome: Outcome = tool
    ? await lookUp(services, state.header.user, tool, action)
    : { status: 'unknown', reason: `This runtime has no tool "${action.tool}" to look it up with.` }
  const now = await services.now()
  await writer.transact(() => {
    if (!isUnsettled(action)) return undefined
    // What a look-up does not find may have left the process, so no retry prepares it afresh.
    if (outcome.status === 'not-done') delete outcome.retryable
    if (outcome.status !== 'unknown') return settling(state, action, outcome, now)
    const reason = `${action.reason} ${outcome.reason}`
    const open = requestToSettle(state, key)
    if (open?.request.kind === 'unknown-outcome') {
      // The request is reworded only when the look-ups give up, as nothing will happen until a person acts.
      if (!outcome.manual || open.request.reason === reason) return undefined
      const request = { ...open.request, reason }
      return { entries: [task.stamp({ type: 'request.opened', call: open.call.id, request })] }
    }
    return opening(task, action.call as Call, {
      kind: 'unknown-outcome',
      summary: `It is not known whether this happened: ${prepared.summary}`,
      tool: action.tool,
      args,
      key,
      scope: prepared.scope,
      spend: prepared.spend,
      reason,
    })
  })
  if (outcome.status !== 'unknown' || outcome.manual) return undefined
  const backOff = Math.min(Math.max((now - action.startedAt) / 2, 1000), MAX_PAUSE_MS)
  const pause = Number.isFinite(outcome.retryAt) ? (outcome.retryAt as number) - now : backOff
  return services.clock.now() + Math.ceil(Math.min(Math.max(pause, MIN_PAUSE_MS), MAX_RETRY_AT_MS))
}
