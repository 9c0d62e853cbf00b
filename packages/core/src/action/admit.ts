import { redact } from '../errors/secrets.ts'
import type { Ending } from '../journal/event.ts'
import type { ActionState, Call } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { toLedgerAppend, toLedgerEntry } from '../ledger/accounting.ts'
import { FREEZES, freezeOf, freezing } from '../ledger/freezes.ts'
import type { Risk } from '../money/policy.ts'
import { EXPIRED, opening } from '../task/requests.ts'
import type { Task } from '../task/task.ts'
import type { OwnChange } from '../task/writer.ts'
import { judge } from './judge.ts'
import { measuring } from './measure.ts'
import { isSale, legOf } from './standing.ts'
import { type Depth, skipsStop } from './update-book.ts'

/** Denies actions that were never sent. */
export function denying(task: Task, actions: readonly ActionState[], ending: Ending): OwnChange {
  return { entries: actions.map(({ key }) => task.stamp({ type: 'action.settled', key, ending })) }
}

/** Its account has an unknown outcome, or had one since the plan was made; or the verdict needs a deeper look. */
export type Hindrance = 'barred' | 'stale' | Exclude<Depth, 'likely'>

export interface Admission {
  /** The actions of the call that have yet to be sent. It is the first that is admitted. */
  actions: readonly ActionState[]
  sendWithinMs: number
  /** How far the resting orders were looked up just now. */
  depth: Depth
}

/**
 * One commit that denies, asks a person, or else uses the approval, reserves the budget and writes the intent. It stands
 * only if the run, the ledger and the freezes have not changed since they were judged.
 */
export async function admit(task: Task, call: Call, admission: Admission): Promise<Hindrance | undefined> {
  const { actions, sendWithinMs, depth } = admission
  let hindrance: Hindrance | undefined
  const { services, state, writer } = task.drive
  const action = actions[0] as ActionState
  const { prepared } = action
  const { user } = state.header
  const { mode } = prepared.scope
  const book = services.ledgers(user, mode)
  const measure = measuring(services, book)
  let isMeasured = false
  const risk = (): Promise<Risk> => {
    isMeasured = true
    return measure()
  }

  function hinder(by: Hindrance): undefined {
    hindrance = by
  }

  async function decide(): Promise<OwnChange | undefined> {
    hindrance = undefined
    const now = await services.now()
    const freezes = await services.freezes()
    const unfrozen = { journal: FREEZES, at: freezes.length, entries: [] }
    const freeze = freezeOf(freezes, user, mode)
    const accounts = await book.read(now)
    const { length } = accounts
    const verdict = await judge(services, state, actions, { now, accounts, freeze, risk })
    if (task.isStopped || action.status !== 'waiting') return undefined
    const canExpire = legOf(prepared) === undefined || call.asked !== undefined
    if (canExpire && now > action.expiresAt)
      return denying(task, actions, action.blocked ? stillBlocked(action) : EXPIRED)
    if (verdict.verdict === 'deny' && verdict.code === 'SCOPE_BLOCKED') {
      hindrance = 'barred'
      const entry = task.stamp({ type: 'action.blocked', key: action.key, reason: redact(String(verdict.reason)) })
      return action.blocked ? undefined : { entries: [entry] }
    }
    // A plan that a person has approved stands as it is.
    if (action.blocked && !call.asked) return hinder('stale')
    if (verdict.verdict === 'deny') {
      // A resting order may have ended, and freed the budget that it held.
      const isAnyResting = [...accounts.window.live.values()].some(({ status }) => status === 'open')
      if (depth !== 'all' && isAnyResting) return hinder('all')
      const ending: Ending = {
        status: 'denied',
        code: verdict.code ?? 'POLICY_DENIED',
        reason: redact(String(verdict.reason)),
      }
      const reason = verdict.freeze && redact(String(verdict.freeze))
      const frozen = reason && !freeze ? freezing({ type: 'frozen', user, mode, reason, at: now }) : []
      const appends = [{ journal: book.key, at: length, entries: [] }, ...frozen]
      return { ...denying(task, actions, ending), appends, sync: frozen.length > 0 }
    }
    const { request, resolution } = call.asked ?? {}
    const approved = resolution?.status === 'approved' && request?.kind === 'approval'
    if (verdict.verdict === 'ask' && !(approved && (request.reason ?? '').includes(verdict.repeats ?? ''))) {
      return asking(task, call, actions, verdict.reason)
    }
    if (isMeasured && !verdict.exit && depth === 'likely' && skipsStop(prepared, accounts)) return hinder('stops')
    const intent = {
      key: action.key,
      startedAt: now,
      sendBy: now + sendWithinMs,
      ...(approved && { approvedBy: resolution.by ?? 'operator' }),
      ...(verdict.exit && { exit: true }),
    }
    const reserved = toLedgerEntry(state, { ...action, ...intent }, 'sending', now)
    return {
      entries: [task.stamp({ type: 'action.started', ...intent })],
      appends: [toLedgerAppend(state, reserved, length), unfrozen],
      sync: true,
    }
  }

  const inTurn = isSale(prepared) || prepared.purpose?.kind === 'cancel' ? book.inExitTurn : book.inTurn
  await inTurn(() => writer.transact(decide))
  return hindrance
}

const stillBlocked = ({ reason }: ActionState): Ending => ({
  status: 'denied',
  code: 'SCOPE_BLOCKED',
  reason: `It was not sent: its time to wait ran out. ${reason}`,
  retryable: true,
})

function asking(task: Task, call: Call, actions: readonly ActionState[], reason: string | undefined): OwnChange {
  const [{ tool, args, prepared, expiresAt }] = actions as [ActionState]
  const asked =
    call.kind === 'batch'
      ? {
          tool: 'batch',
          args: actions.map((each) => ({ tool: each.tool, args: each.args })),
          summary: actions.map((each, index) => `${index + 1}. ${each.prepared.summary}`).join('\n'),
        }
      : { tool, args, summary: prepared.summary, ...(prepared.recipient && { recipient: prepared.recipient }) }
  return opening(task, call, {
    kind: 'approval',
    ...asked,
    scope: prepared.scope,
    spend: actions.flatMap((each) => each.prepared.spend),
    ...(reason && { reason: redact(reason) }),
    ...(prepared.note && { note: prepared.note }),
    actions: actions.map((each) => ({ tool: each.tool, args: each.args, ...each.prepared })),
    expiresAt: iso(expiresAt),
  })
}
