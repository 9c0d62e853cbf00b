import { type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { Ending, TimedEntry } from '../journal/event.ts'
import type { Change } from '../journal/journal.ts'
import { ledgerKey } from '../journal/names.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import type { Effects, Outcome, Spend } from '../money/action.ts'
import { decimal, isPlainDecimal } from '../money/decimal.ts'
import { feesOf, isNothing, sameName } from '../money/tally.ts'
import type { Append } from '../store/store.ts'
import { canonical, encode } from '../value/codec.ts'
import { copyOutput } from '../value/copy.ts'
import { fingerprint } from '../value/fingerprint.ts'
import type { StoredEntry } from './entry.ts'
import { freezing } from './freezes.ts'

/** How an action that was sent ended. */
export type Sent = Exclude<Ending, { status: 'denied' }>

/** Whether a value is a list of amounts that can be added up. */
export const isSpendList = (list: unknown): list is Spend[] =>
  Array.isArray(list) &&
  list.every(
    (item) =>
      typeof item?.asset === 'string' &&
      isPlainDecimal(item.amount) &&
      (item.usd === undefined || isPlainDecimal(item.usd)),
  )

export const fingerprintOf = ({ tool, args }: ActionState): string => fingerprint(`${tool} ${canonical(args)}`)

/** An action's entry in the ledger, holding the worst case. */
export function toLedgerEntry(
  { key: run, header }: RunState,
  action: ActionState,
  status: StoredEntry['status'],
  at: number,
): StoredEntry {
  const { key, tool, startedAt, prepared, exit, approvedBy } = action
  const { summary, scope, recipient, spend, aliases, identity, purpose, replaces, bracket } = prepared
  const named = Object.entries(aliases ?? {}).filter(([, names]) => names.length > 0)
  return {
    key,
    run,
    runId: header.id,
    tool,
    summary,
    scope,
    ...(recipient && { recipient }),
    spend: exit ? feesOf(spend, purpose) : spend,
    startedAt,
    fingerprint: fingerprintOf(action),
    status,
    at,
    ...(identity && { identity }),
    ...(exit && { exit }),
    ...(named.length > 0 && { aliases: Object.fromEntries(named) }),
    ...(purpose && { purpose }),
    ...(replaces && { replaces }),
    ...(bracket && ('opens' in bracket ? { opens: { approved: approvedBy !== undefined } } : bracket)),
  }
}

export function toLedgerAppend({ header }: RunState, entry: StoredEntry, at?: number): Append {
  return { journal: ledgerKey(entry.scope.mode, header.user), at, entries: [encode(entry)] }
}

/** Records how an action that was sent ended, settles its budget and moves its positions, in one commit. */
export function settling(state: RunState, action: ActionState, ending: Sent, now: number): Change {
  const entry: TimedEntry = { type: 'action.settled', key: action.key, ending, path: action.path, at: now }
  if (action.ending) entry.late = true
  const appends = [toLedgerAppend(state, toSettledEntry(state, action, ending, now))]
  const reason = 'freeze' in ending ? ending.freeze : undefined
  const whose = { user: state.header.user, mode: action.prepared.scope.mode }
  if (reason) appends.push(...freezing({ type: 'frozen', ...whose, reason, at: now }))
  return { entries: [entry], appends, sync: true }
}

function toSettledEntry(state: RunState, action: ActionState, ending: Sent, now: number): StoredEntry {
  const entry = toLedgerEntry(state, action, ending.status, now)
  if (ending.status === 'not-done') return { ...entry, spend: [], reason: ending.reason }
  const { spend: worst, purpose } = action.prepared
  const spent = ending.spent?.map((each) => priced(each, worst))
  const isGas = ({ asset }: Spend): boolean => entry.spend.some((each) => each.asset === asset)
  const charged = spent && action.exit && ending.status === 'done' ? feesOf(spent, purpose).filter(isGas) : spent
  if (ending.status === 'failed') return { ...entry, spend: charged ?? entry.spend, reason: ending.error.message }

  const { open, ref, received, unconfirmed } = ending
  const moved = spent ?? (open || unconfirmed ? undefined : worst)
  return {
    ...entry,
    ...(open ? { status: 'open' } : { spend: charged ?? entry.spend }),
    ...(ref && { ref }),
    ...(unconfirmed && { unconfirmed }),
    ...(purpose && moved && { spent: moved }),
    ...(purpose && received && { received }),
  }
}

/** A spend that came without a value takes the rate at which it was reserved, rounded up to the cent. */
function priced(spent: Spend, reserved: readonly Spend[]): Spend {
  const basis = reserved.find((each) => sameName(each.asset, spent.asset) && !isNothing(each))
  if (!basis) return spent
  const share = basis.usd === undefined ? undefined : decimal(spent.amount).times(basis.usd).div(basis.amount)
  const usd = spent.usd ?? share?.times(100).ceil().div(100).toFixed(2)
  return { ...spent, asset: basis.asset, ...(usd && { usd }) }
}

/** What `execute` or `reconcile` gave, made safe to store. Whatever is not clearly an outcome is unknown. */
export async function outcomeOf(attempt: () => Outcome | Promise<Outcome>): Promise<Outcome> {
  let given: Outcome
  try {
    given = await attempt()
  } catch (error) {
    return { status: 'unknown', reason: toErrorInfo(error).message }
  }
  switch (given?.status) {
    case 'done': {
      const { output, open, ref, shortfall } = given
      return {
        status: 'done',
        output: storableOutput(output),
        ...effectsOf(given),
        ...(open && { open: true }),
        ...(ref && { ref: String(ref) }),
        ...(shortfall && { shortfall: errorOf(shortfall) }),
      }
    }
    case 'failed':
      return { status: 'failed', error: errorOf(given.error), ...effectsOf(given) }
    case 'not-done':
      return {
        status: 'not-done',
        reason: text(given.reason),
        ...(given.code && { code: String(given.code) }),
        ...(given.final && { final: true }),
        ...(given.retryable && { retryable: true }),
      }
    case 'unknown':
      return { status: 'unknown', reason: text(given.reason), retryAt: given.retryAt, manual: given.manual }
    default:
      return {
        status: 'unknown',
        reason: 'The action gave no outcome: its status must be done, failed, not-done or unknown.',
      }
  }
}

const effectsOf = ({ spent, received, freeze }: Effects): Effects => ({
  ...(isSpendList(spent) && { spent: copyOutput(spent, 'spent') as Spend[] }),
  ...(isSpendList(received) && { received: copyOutput(received, 'received') as Spend[] }),
  ...(freeze && { freeze: text(freeze) }),
})

const errorOf = (error: Partial<ErrorInfo> | undefined): ErrorInfo => ({
  code: String(error?.code ?? 'ACTION_FAILED'),
  message: text(error?.message ?? 'It failed.'),
})

const text = (value: unknown): string => redact(String(value ?? 'No reason was given.')).slice(0, 4000)

/** A send that completed never looks failed for its output's sake. */
function storableOutput(output: unknown): unknown {
  try {
    return copyOutput(output, 'The output')
  } catch (error) {
    return `It was done. ${toErrorInfo(error).message}`
  }
}
