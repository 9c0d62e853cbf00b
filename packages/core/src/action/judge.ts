import { toErrorInfo } from '../errors/capstan-error.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { fingerprintOf, toLedgerEntry } from '../ledger/accounting.ts'
import type { StoredEntry } from '../ledger/ledger.ts'
import type { Decision } from '../money/policy.ts'
import { isDriven } from '../task/lease.ts'
import type { Services } from '../task/services.ts'
import { sameScope } from './prepare.ts'

const REPEAT_WINDOW_MS = 10 * 60_000

/** `repeats` is the earlier action that an approval has to name to count. */
export type Verdict = Decision & { repeats?: string }

/** Decides on actions that will be sent in order, each as if those before it had spent their worst case. */
export async function judge(
  services: Services,
  state: RunState,
  actions: readonly ActionState[],
  ledger: { now: number; entries: readonly StoredEntry[] },
): Promise<Verdict> {
  const { now } = ledger
  let { entries } = ledger
  let repeats: string | undefined
  // The approver is given them all: one action's threshold must not hide a warning about another.
  const reasons = new Set<string | undefined>()
  for (const action of actions) {
    const decision =
      (await bar(services, action, ledger.entries)) ?? (await consult(services, state, action, { now, entries }))
    if (decision.verdict === 'deny') return decision
    const earlier = state.header.origin === 'unnamed' ? repeated(action, ledger) : undefined
    if (earlier) {
      repeats = earlier.key
      reasons.add(`This repeats action ${repeats} of ${iso(earlier.startedAt)} (${earlier.status}): ${earlier.summary}`)
    }
    if (action.prepared.ask) reasons.add(action.prepared.ask)
    if (decision.verdict === 'ask') reasons.add(decision.reason)
    if (actions.length > 1)
      entries = [...entries, toLedgerEntry(state, action, { status: 'sending', startedAt: now, at: now })]
  }
  if (reasons.size === 0) return { verdict: 'allow' }
  return { verdict: 'ask', reason: [...reasons].filter(Boolean).join(' '), repeats }
}

/** The refusals that no policy can lift. */
async function bar(
  { store }: Services,
  { prepared }: ActionState,
  entries: readonly StoredEntry[],
): Promise<Decision | undefined> {
  if (prepared.scope.mode === 'live' && !store.durable) {
    const reason =
      'Live actions need a store that outlives the process. Pass store: sqliteStore(path) to createRuntime.'
    return { verdict: 'deny', code: 'STORE_NOT_DURABLE', reason }
  }
  if (prepared.remedy) return undefined
  for (const entry of entries) {
    if ((entry.status !== 'unknown' && entry.status !== 'sending') || !sameScope(entry.scope, prepared.scope)) continue
    // An action whose sender has died is as unknown as one that says so.
    if (entry.status === 'sending' && (await isDriven(store, entry.run))) continue
    const reason = `An earlier action on this account has an unknown outcome (run ${entry.runId}: ${entry.summary}). Nothing more is sent until it is reconciled or a person settles it.`
    return { verdict: 'deny', code: 'SCOPE_BLOCKED', reason }
  }
  return undefined
}

async function consult(
  { policy }: Services,
  { header }: RunState,
  { prepared, tool, args }: ActionState,
  ledger: { now: number; entries: readonly StoredEntry[] },
): Promise<Decision> {
  if (!policy) return { verdict: 'ask', reason: 'No policy is set, so every action asks.' }
  try {
    const decision = await policy({
      action: { ...prepared, tool, args },
      graph: header.graph,
      user: header.user,
      ledger,
    })
    if (['allow', 'ask', 'deny'].includes(decision?.verdict)) return decision
    throw new Error("It must return { verdict: 'allow' | 'ask' | 'deny' }.")
  } catch (error) {
    return { verdict: 'deny', code: 'POLICY_FAILED', reason: `The policy failed: ${toErrorInfo(error).message}` }
  }
}

function repeated(
  action: ActionState,
  { now, entries }: { now: number; entries: readonly StoredEntry[] },
): StoredEntry | undefined {
  const fingerprint = fingerprintOf(action)
  return entries.findLast(
    (entry) =>
      entry.fingerprint === fingerprint && entry.status !== 'not-done' && entry.startedAt > now - REPEAT_WINDOW_MS,
  )
}
