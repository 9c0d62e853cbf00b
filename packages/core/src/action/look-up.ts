import { toErrorInfo } from '../errors/capstan-error.ts'
import type { ActionState } from '../journal/state.ts'
import { outcomeOf } from '../ledger/accounting.ts'
import type { Outcome } from '../money/action.ts'
import { withTimeout } from '../reliability/with-timeout.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Services } from '../task/services.ts'
import type { Action, ReconcileContext } from '../tool/tool.ts'
import { copyValue } from '../value/copy.ts'
import { planOf, scopeMismatch } from './prepare.ts'

const LOOK_UP_TIMEOUT_MS = 5 * 60_000

/** Asks the outside world about an action. Absence counts only from its own account, and only after `sendBy`. */
export async function lookUp(
  services: Services,
  user: string | undefined,
  tool: Action,
  action: ActionState,
): Promise<Outcome> {
  const { clock, journal } = services
  const { key, startedAt, sendBy } = action
  const began = await services.now()
  // Measured after the store has answered, so this clock is never ahead of the store's.
  const offset = began - clock.now()
  const ctx: Omit<ReconcileContext, 'signal'> = {
    user,
    journal,
    key,
    startedAt,
    sendBy,
    committed: copyValue(action.committed, 'The committed value'),
    now: () => clock.now() + offset,
  }
  const limit = { timeoutMs: LOOK_UP_TIMEOUT_MS, name: 'The look-up', clock }
  return outcomeOf(() => withTimeout(({ signal }) => ask(tool, action, { ...ctx, signal }, began), limit))
}

async function ask(tool: Action, action: ActionState, ctx: ReconcileContext, began: number): Promise<Outcome> {
  const { sendBy } = action
  let unverified: string | undefined
  try {
    const mismatch = await scopeMismatch(tool, action, ctx)
    if (mismatch) return { status: 'unknown', reason: `${mismatch} Resume the run where that account is configured.` }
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
