import { opening } from '../engine/requests.ts'
import { type Scope, stamp, uninterrupted, until } from '../engine/scope.ts'
import { requestToSettle } from '../run/fold-actions.ts'
import { type ActionState, type Call, isUnsettled } from '../run/state.ts'
import type { Action } from '../tool/tool.ts'
import { settling, toLedgerAppend, toLedgerEntry } from './accounting.ts'
import { lookUp } from './look-up.ts'

const MIN_PAUSE_MS = 250
const MAX_PAUSE_MS = 10 * 60_000

/** Looks an action up, ever more rarely, until that or a person settles it. It never sends anything. */
export async function reconcile(scope: Scope, tool: Action, action: ActionState, cause: string): Promise<void> {
  while (isUnsettled(action)) {
    const wakeAt = await uninterrupted(scope, () => tryOnce(scope, tool, action, cause))
    scope.advancing--
    await until(scope, () => !isUnsettled(action), { wakeAt, essential: true })
    scope.advancing++
  }
}

async function tryOnce(scope: Scope, tool: Action, action: ActionState, cause: string): Promise<number | undefined> {
  const { services, state, writer } = scope.drive
  const { key, args, prepared } = action
  await writer.transact(async () => {
    const at = await services.now()
    if (action.status !== 'sending') return undefined
    const appends = [toLedgerAppend(state, toLedgerEntry(state, action, { status: 'unknown', at }))]
    return { entries: [stamp(scope, { type: 'action.lost', key, reason: cause })], appends }
  })
  if (!isUnsettled(action)) return undefined

  const outcome = await lookUp(services, state.header.user, tool, action)
  const now = await services.now()
  await writer.transact(() => {
    if (!isUnsettled(action)) return undefined
    if (outcome.status !== 'unknown') return settling(state, action, outcome, now)
    if (requestToSettle(state, key)) return undefined
    return opening(scope, action.call as Call, {
      kind: 'unknown-outcome',
      summary: `It is not known whether this happened: ${prepared.summary}`,
      tool: tool.name,
      args,
      key,
      scope: prepared.scope,
      spend: prepared.spend,
      reason: `${action.reason} ${outcome.reason}`,
    })
  })
  if (outcome.status !== 'unknown' || outcome.manual) return undefined
  const backOff = Math.min(Math.max((now - action.startedAt) / 2, 1000), MAX_PAUSE_MS)
  const pause = Number.isFinite(outcome.retryAt) ? (outcome.retryAt as number) - now : backOff
  return services.clock.now() + Math.ceil(Math.max(pause, MIN_PAUSE_MS))
}
