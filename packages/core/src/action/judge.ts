import { toErrorInfo } from '../errors/capstan-error.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import { toLedgerEntry } from '../ledger/accounting.ts'
import type { StoredEntry } from '../ledger/entry.ts'
import type { Freeze } from '../ledger/freezes.ts'
import type { Accounts } from '../ledger/ledger.ts'
import type { Prepared, Spend } from '../money/action.ts'
import type { Decision, PolicyInput, Risk } from '../money/policy.ts'
import { isDriven } from '../task/lease.ts'
import type { Services } from '../task/services.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import { POLICY_TIMEOUT_MS, toLedger } from './measure.ts'
import { findRepeat } from './repeats.ts'
import { isInTheWay, isRestingEntry, removesApprovedStop, replacedBy, type Standing, standingOf } from './standing.ts'

/** What actions are judged against. */
export interface Situation {
  now: number
  accounts: Accounts
  freeze: Freeze | undefined
  risk(): Promise<Risk>
}

/** `repeats` is the earlier action that an approval has to name to count. `exit` says that the first uses no budget. */
export type Verdict = Decision & { repeats?: string; exit?: boolean }

const PLAIN: Standing = { kind: 'plain' }

/** Decides on actions that will be sent in order, each as if those before it had spent their worst case. */
export async function judge(
  services: Services,
  state: RunState,
  actions: readonly ActionState[],
  situation: Situation,
): Promise<Verdict> {
  // A sale that would have to ask as an exit needs no person if the limits allow it as a trade.
  const hasDoubt = actions.some(({ prepared }) => prepared.askAsExit)
  const asTrades = hasDoubt && (await judgeInOrder(services, state, actions, { ...situation, asTrades: true }))
  return asTrades && asTrades.verdict === 'allow' ? asTrades : judgeInOrder(services, state, actions, situation)
}

async function judgeInOrder(
  services: Services,
  state: RunState,
  actions: readonly ActionState[],
  situation: Situation & { asTrades?: true },
): Promise<Verdict> {
  const { now, accounts, risk } = situation
  const { graph, user } = state.header
  const earlier: { action: ActionState; entry: StoredEntry }[] = []
  let repeats: string | undefined
  // The approver is given them all: one action's threshold must not hide a warning about another.
  const reasons = new Set<string | undefined>()
  if (state.header.fork) reasons.add(`This is a fork of run ${state.header.fork.of}, which may have done the same.`)

  for (const action of actions) {
    const { prepared, tool, args } = action
    const own = standingOf(prepared, accounts, earlier)
    const doubt = own.kind === 'exit' && prepared.askAsExit
    const standing = doubt && situation.asTrades ? PLAIN : own
    if (doubt && !situation.asTrades) reasons.add(doubt)
    const exit = standing.kind !== 'plain'
    const refusal = await bar(services, prepared, standing, situation)
    if (refusal) return refusal

    if (standing.kind === 'leg' || carriesOutFreeze(prepared, situation)) {
      if (prepared.ask) reasons.add(prepared.ask)
    } else {
      const ledger = toLedger(accounts, { now, risk, planned: earlier.map(({ entry }) => entry) })
      const batch = earlier.flatMap((each) =>
        each.entry.purpose?.kind === 'stop' ? each.entry.spend : each.action.prepared.spend,
      )
      const judged = { ...prepared, tool, args, ...(exit && { exit, spend: spendOfExit(prepared) }) }
      const decision = await consult(services, { action: judged, graph, user, ledger, batch })
      if (decision.verdict === 'deny') return decision
      const repeat = await findRepeat(services.store, state, action, { window: accounts.window, now })
      repeats = repeat?.key ?? repeats
      for (const reason of [repeat?.reason, ...warningsOf(action, decision, accounts)]) if (reason) reasons.add(reason)
      if (decision.verdict === 'ask') reasons.add(decision.reason)
    }
    earlier.push({ action, entry: toLedgerEntry(state, { ...action, exit, startedAt: now }, 'sending', now) })
  }
  const exit = earlier[0]?.entry.exit
  if (reasons.size === 0) return { verdict: 'allow', exit }
  return { verdict: 'ask', reason: [...reasons].filter(Boolean).join(' '), repeats, exit }
}

/** The reasons to ask that no policy can lift. */
function warningsOf(
  { prepared, amended }: ActionState,
  decision: Decision,
  accounts: Accounts,
): (string | false | undefined)[] {
  return [
    amended && 'It was amended.',
    prepared.ask,
    !('checked' in decision && decision.checked) && prepared.unchecked,
    removesApprovedStop(prepared, accounts) && 'It removes a stop that a person approved.',
  ]
}

/** An action that only sets a watch on a position is judged by what it may come to sell. */
function spendOfExit({ spend, purpose }: Prepared): Spend[] {
  if (spend.length > 0 || !purpose || !('gives' in purpose)) return spend
  return [{ asset: purpose.gives.asset, amount: purpose.gives.amount }]
}

/** Whoever froze trading has already asked for resting entries to be cancelled. */
function carriesOutFreeze(prepared: Prepared, { freeze, accounts }: Situation): boolean {
  if (!freeze || prepared.purpose?.kind !== 'cancel' || prepared.spend.length > 0) return false
  const replaced = replacedBy(prepared, accounts.window.live.values())
  return replaced.length > 0 && replaced.every(isRestingEntry)
}

/** The refusals that no policy can lift. */
async function bar(
  { store }: Services,
  prepared: Prepared,
  standing: Standing,
  { accounts, freeze }: Situation,
): Promise<Decision | undefined> {
  const { scope, purpose, remedy } = prepared
  if (scope.mode === 'live' && !store.durable) {
    const reason =
      'Live actions need a store that outlives the process. Pass store: sqliteStore(path) to createRuntime.'
    return { verdict: 'deny', code: 'STORE_NOT_DURABLE', reason }
  }
  const lowersRisk = purpose ? purpose.kind === 'cancel' : remedy && prepared.spend.length === 0
  if (freeze && standing.kind === 'plain' && !lowersRisk) {
    const reason = `Trading is frozen: ${freeze.reason} Until it is unfrozen, only exits, cancels and repayments go.`
    return { verdict: 'deny', code: 'FROZEN', reason }
  }
  for (const entry of remedy ? [] : [...accounts.window.live.values()]) {
    if (!isInTheWay(entry, prepared)) continue
    // An action whose sender has died is as unknown as one that says so.
    if (entry.status === 'sending' && (await isDriven(store, entry.run))) continue
    const reason = `An earlier action on this account has an unknown outcome (run ${entry.runId}: ${entry.summary}). Nothing more is sent until it is reconciled or a person settles it.`
    return { verdict: 'deny', code: 'SCOPE_BLOCKED', reason }
  }
  return standing.kind === 'refused' ? standing.denial : undefined
}

async function consult({ policy, clock }: Services, input: PolicyInput): Promise<Decision> {
  if (!policy) return { verdict: 'ask', reason: 'No policy is set, so every action asks.' }
  try {
    const decision = await withTimeout(() => policy(input), { timeoutMs: POLICY_TIMEOUT_MS, name: 'It', clock })
    if (['allow', 'ask', 'deny'].includes(decision?.verdict)) return decision
    throw new Error("It must return { verdict: 'allow' | 'ask' | 'deny' }.")
  } catch (error) {
    return { verdict: 'deny', code: 'POLICY_FAILED', reason: `The policy failed: ${toErrorInfo(error).message}` }
  }
}
