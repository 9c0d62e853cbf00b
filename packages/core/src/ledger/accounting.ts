import { type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { Ending, TimedEntry } from '../journal/event.ts'
import type { Change } from '../journal/journal.ts'
import { ledgerKey } from '../journal/names.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import type { Effects, Outcome, Spend } from '../money/action.ts'
import type { Append } from '../store/store.ts'
import { canonical, encode } from '../value/codec.ts'
import { copyOutput } from '../value/copy.ts'
import { fingerprint } from '../value/fingerprint.ts'
import type { StoredEntry } from './ledger.ts'

const isDecimal = (text: unknown): boolean => typeof text === 'string' && /^\d{1,80}(\.\d{1,200})?$/.test(text)

/** Whether a value is a list of amounts that can be added up. */
export const isSpendList = (list: unknown): list is Spend[] =>
  Array.isArray(list) &&
  list.every(
    (item) =>
      typeof item?.asset === 'string' && isDecimal(item.amount) && (item.usd === undefined || isDecimal(item.usd)),
  )

export const fingerprintOf = ({ tool, args }: ActionState): string => fingerprint(`${tool} ${canonical(args)}`)

/** An action's entry in the ledger. By default it holds the worst case. */
export function toLedgerEntry(
  { key: run, header }: RunState,
  action: ActionState,
  change: Pick<StoredEntry, 'status' | 'at'> & Partial<Pick<StoredEntry, 'spend' | 'startedAt'>>,
): StoredEntry {
  const { key, tool, startedAt, prepared } = action
  const { summary, scope, recipient, spend } = prepared
  const fingerprint = fingerprintOf(action)
  return {
    key,
    run,
    runId: header.id,
    tool,
    summary,
    scope,
    ...(recipient && { recipient }),
    spend,
    startedAt,
    fingerprint,
    ...change,
  }
}

export function toLedgerAppend({ header }: RunState, entry: StoredEntry, at?: number): Append {
  return { journal: ledgerKey(entry.scope.mode, header.user), at, entries: [encode(entry)] }
}

/** Records how an action that was sent ended, and settles its budget, in one commit. */
export function settling(
  state: RunState,
  action: ActionState,
  ending: Exclude<Ending, { status: 'denied' }>,
  now: number,
): Change {
  const entry: TimedEntry = { type: 'action.settled', key: action.key, ending, path: action.path, at: now }
  if (action.ending) entry.late = true
  const reserved = action.prepared.spend
  const charge =
    ending.status === 'not-done'
      ? { status: ending.status, spend: [] }
      : ending.status === 'done' && ending.open
        ? { status: 'open' as const, spend: reserved }
        : { status: ending.status, spend: ending.spent?.map((spent) => priced(spent, reserved)) ?? reserved }
  const appends = [toLedgerAppend(state, toLedgerEntry(state, action, { ...charge, at: now }))]
  return { entries: [entry], appends, sync: true }
}

/** A spend that came without a value takes the rate at which it was reserved, rounded up to the cent. */
function priced(spent: Spend, reserved: readonly Spend[]): Spend {
  if (spent.usd !== undefined) return spent
  const basis = reserved.find(({ asset, amount, usd }) => asset === spent.asset && usd && /[1-9]/.test(amount))
  if (!basis) return spent
  const [amount, usd, whole] = [spent.amount, basis.usd as string, basis.amount].map(scaled) as [bigint, bigint, bigint]
  const divisor = whole * 10n ** BigInt(SCALE)
  const cents = (amount * usd * 100n + divisor - 1n) / divisor
  return { ...spent, usd: `${cents / 100n}.${String(cents % 100n).padStart(2, '0')}` }
}

const SCALE = 200

function scaled(decimal: string): bigint {
  const [whole, fraction = ''] = decimal.split('.')
  return BigInt(`${whole}${fraction.padEnd(SCALE, '0')}`)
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
