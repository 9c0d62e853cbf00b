import { toErrorInfo } from '../errors/capstan-error.ts'
import type { ActionState } from '../journal/state.ts'
import { outcomeOf } from '../ledger/accounting.ts'
import type { Outcome, Scope } from '../money/action.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Services } from '../task/services.ts'
import { contextFor } from '../task/tool-context.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import type { Action, ReconcileContext } from '../tool/tool.ts'
import { copyValue } from '../value/copy.ts'
import { planOf, scopeHere, scopeMismatch } from './prepare.ts'

const LOOK_UP_TIMEOUT_MS = 5 * 60_000

/** Asks the outside world about an action. Absence counts only from its own account, and only after `sendBy`. */
export async function lookUp(
  services: Services,
  user: string | undefined,
  tool: Action,
  action: ActionState,
): Promise<Outcome> {
  const { clock } = services
  const { key, startedAt, sendBy } = action
  const began = await services.now()
  // Measured after the store has answered, so this clock is never ahead of the store's.
  const offset = began - clock.now()
  const contextOf = (signal: AbortSignal): ReconcileContext => ({
    ...contextFor(services, user, signal),
    // Refreshing would look this very action up again.
    holdings: (query) => services.holdings(user, { ...query, refresh: false }),
    key,
    startedAt,
    sendBy,
    committed: copyValue(action.committed, 'The committed value'),
    now: () => clock.now() + offset,
  })
  const limit = { timeoutMs: LOOK_UP_TIMEOUT_MS, name: 'The look-up', clock }
  return outcomeOf(() => withTimeout(({ signal }) => ask(tool, action, contextOf(signal), began), limit))
}

async function ask(tool: Action, action: ActionState, ctx: ReconcileContext, began: number): Promise<Outcome> {
  const { sendBy } = action
  let unverified: string | undefined
  try {
    const here = await scopeHere(tool, action, ctx)
    const mismatch = scopeMismatch(action, here)
    if (mismatch) return askOtherAccount(tool, action, ctx, here, mismatch)
  } catch (error) {
    unverified = toErrorInfo(error).message
  }
  const outcome = await asEffect(() => tool.reconcile(planOf(action.prepared), ctx))
  if (outcome?.status !== 'not-done') return outcome
  if (unverified !== undefined) {
    return {
      status: 'unknown',
      reason: `It was not found, but this process could not confirm its account: ${unverified}`,
    }
  }
  if (outcome.final || began > sendBy) return outcome
  return { status: 'unknown', reason: 'It has not been found, and may still be on its way.', retryAt: sendBy + 1 }
}

/** After a new key, the same account looks like another. Finding the action there counts, and nothing else does. */
async function askOtherAccount(
  tool: Action,
  { prepared }: ActionState,
  ctx: ReconcileContext,
  here: Scope,
  mismatch: string,
): Promise<Outcome> {
  const elsewhere: Outcome = {
    status: 'unknown',
    reason: `${mismatch} Resume the run where that account is configured.`,
  }
  const { venue, mode } = prepared.scope
  if (here.venue !== venue || here.mode !== mode) return elsewhere
  const found = await outcomeOf(() => asEffect(() => tool.reconcile(planOf(prepared), { ...ctx, otherAccount: true })))
  return found.status === 'done' || found.status === 'failed' ? found : elsewhere
}
