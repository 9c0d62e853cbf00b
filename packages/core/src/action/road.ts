import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import type { BatchCall } from '../graph/context.ts'
import type { Ending } from '../journal/event.ts'
import { randomHex } from '../journal/names.ts'
import { type ActionState, type Call, isUnsettled } from '../journal/state.ts'
import { toResult } from '../journal/view.ts'
import type { Prepared } from '../money/action.ts'
import { denialOf, resolutionOf } from '../task/requests.ts'
import { add, isStopped, never, type Scope, sharedNow, uninterrupted } from '../task/scope.ts'
import { toolContext } from '../task/tool-context.ts'
import type { Action } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { admit, denying } from './admit.ts'
import { prepare, scopeMismatch } from './prepare.ts'
import { CUT_OFF, reconcile } from './reconcile.ts'
import { send } from './send.ts'
import { TRACK_EVERY_MS, trackOpen } from './track.ts'

export const BATCH_STOPPED = {
  status: 'denied',
  code: 'BATCH_STOPPED',
  reason: 'It was not sent: an earlier action of its batch did not succeed.',
} as const

/**
 * Takes a call's actions down the one road, in order, from wherever the journal left them:
 * validate, prepare, policy, approval, intent, execute, outcome, and reconcile where the outcome is unclear.
 */
export async function carryOut(scope: Scope, call: Call, items: readonly BatchCall[]): Promise<FinalResult[]> {
  scope.advancing++
  try {
    const isFresh = call.actions === undefined
    if (isFresh) await prepareAll(scope, call, items)
    const actions = call.actions as ActionState[]
    for (const [index, action] of actions.entries()) {
      const { tool } = items[index] as BatchCall
      if (index > 0 && actions[index - 1]?.status !== 'done') await deny(scope, actions, BATCH_STOPPED)
      let cause = CUT_OFF
      if (action.status === 'waiting') cause = (await dispatch(scope, call, tool, action, isFresh)) ?? cause
      if (isUnsettled(action)) await reconcile(scope, tool, action, cause)
      if (action.prepared.remedy && action.status === 'done' && !isStopped(scope)) await track(scope, tool, action, 0)
    }
    return actions.map(({ ending }) => toResult(ending as Ending))
  } catch (error) {
    // Once there is a plan, a failure here is the store's. Telling the node would invite it to order again.
    if (call.actions === undefined) throw error
    scope.drive.fail(error)
    return never()
  } finally {
    scope.advancing--
  }
}

async function prepareAll(scope: Scope, call: Call, items: readonly BatchCall[]): Promise<void> {
  const { services, state } = scope.drive
  let refusal = state.header.origin === 'nested' ? 'in a run that a tool or a step started' : undefined
  for (let at: Scope | undefined = scope; at; at = at.parent) if (at.racing) refusal = 'beneath an "any" or quorum join'
  if (refusal) {
    throw new CapstanError('ACTION_NOT_ALLOWED', `Actions are refused ${refusal}.`, {
      hint: 'Decide there, and act in a node that follows.',
    })
  }
  const plans: Prepared[] = []
  for (const { tool, args } of items) {
    try {
      plans.push(await prepare(tool, args, toolContext(scope), [...plans]))
    } catch (error) {
      const { code, message } = toErrorInfo(error, 'PREPARE_FAILED')
      throw new CapstanError(code, items.length > 1 ? `Action ${plans.length + 1} of the batch: ${message}` : message)
    }
  }
  if (plans.some(({ scope: { mode } }) => mode !== plans[0]?.scope.mode)) {
    throw new CapstanError('INVALID_BATCH', 'The actions of a batch must all be live, all paper or all sandbox.')
  }
  const expiresAt = (await sharedNow(scope)) + services.approvalTtlMs
  if (isStopped(scope)) return never()
  for (const [index, prepared] of plans.entries()) {
    const { tool, args } = items[index] as BatchCall
    add(scope, {
      type: 'action.prepared',
      call: call.id,
      key: randomHex(32),
      tool: tool.name,
      args,
      prepared,
      expiresAt,
    })
  }
}

const waiting = (actions: readonly ActionState[] = []): ActionState[] =>
  actions.filter(({ status }) => status === 'waiting')

async function deny(scope: Scope, actions: readonly ActionState[] | undefined, ending: Ending): Promise<void> {
  if (waiting(actions).length === 0) return
  await scope.drive.writer.transact(() =>
    waiting(actions).length > 0 ? denying(scope, waiting(actions), ending) : undefined,
  )
}

function track({ drive }: Scope, inHand: Action, { prepared }: ActionState, maxAgeMs: number): Promise<void> {
  return trackOpen(drive.services, { user: drive.state.header.user, mode: prepared.scope.mode, maxAgeMs, inHand })
}

/** Gets one action denied or sent. Resolves to why its outcome is unknown, if it is. */
async function dispatch(
  scope: Scope,
  call: Call,
  tool: Action,
  action: ActionState,
  isFresh: boolean,
): Promise<string | undefined> {
  let verified = isFresh
  let tentative = true
  while (action.status === 'waiting') {
    if (isStopped(scope)) return never()
    if (call.asked) {
      scope.advancing--
      scope.drive.review()
      const resolution = await resolutionOf(scope, call.asked).finally(() => scope.advancing++)
      if (resolution.status !== 'approved') return void (await deny(scope, call.actions, denialOf(resolution)))
    }
    if (!verified && !(await verifyScope(scope, call, tool, action))) return undefined
    verified = true
    await track(scope, tool, action, tentative ? TRACK_EVERY_MS : 0)
    const asked = call.asked
    const unclear = await uninterrupted(scope, async () => {
      await admit(scope, call, { actions: waiting(call.actions), sendWithinMs: tool.sendWithinMs, tentative })
      return action.status === 'sending' ? send(scope, tool, action) : undefined
    })
    if (unclear !== undefined) return unclear
    tentative = call.asked !== asked
  }
  return undefined
}

async function verifyScope(scope: Scope, call: Call, tool: Action, action: ActionState): Promise<boolean> {
  let mismatch: string | undefined
  try {
    mismatch = await scopeMismatch(tool, action, toolContext(scope))
  } catch (error) {
    if (isStopped(scope)) return never()
    const { code, message } = toErrorInfo(error, 'PREPARE_FAILED')
    await deny(scope, call.actions, { status: 'denied', code, reason: `It was not sent: ${message}` })
    return false
  }
  if (mismatch === undefined) return true
  const message = `${mismatch} Nothing was sent. Resume the run where that account is configured, or cancel it.`
  scope.drive.halt({ code: 'SCOPE_MISMATCH', message })
  return never()
}
