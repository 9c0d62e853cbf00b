import type { ActionRecord, LedgerEntry, Spend } from '@capstan/core'
import { amounts, fieldOf, price } from '../ui/format.ts'
import { denialOf, endedEmpty } from '../ui/run-status.ts'

/** What became of an action: a status, and a sentence on what was paid and what arrived. */
export interface Outcome {
  status: string
  words?: string
}

interface Moved {
  spent?: readonly Spend[]
  received?: readonly Spend[]
}

const some = (parts: readonly Spend[] = []) => parts.filter(({ amount }) => Number(amount) !== 0)

function exchanged({ spent, received }: Moved): string | undefined {
  const [paid, got] = [some(spent), some(received)]
  if (got.length === 0) return paid.length === 0 ? undefined : `Paid ${amounts(paid)}.`
  return `${paid.length === 0 ? 'Received' : `Paid ${amounts(paid)} and received`} ${amounts(got)}, after fees.`
}

function resting(reserved: readonly Spend[], moved: Moved): Outcome {
  const held = some(reserved).length > 0 ? `Up to ${amounts(reserved)} is reserved.` : ''
  const soFar = some(moved.received).length > 0 ? `So far: ${exchanged(moved)}` : 'Nothing has been paid yet.'
  return { status: 'resting', words: `${soFar} ${held}`.trim() }
}

/** The outcome of an action of a run. */
export function outcomeOfAction(action: ActionRecord): Outcome {
  const { status, error, open, output, spend } = action
  if (status === 'denied') return { status: denialOf(error?.code), words: 'Nothing was sent.' }
  if (status === 'not-done') return { status: 'not-sent', words: 'Nothing was paid.' }
  if (status === 'failed') return { status, words: exchanged(action) }
  if (status !== 'done') return { status }
  // While an action is open, its record gives the worst case as spent until a fill is known.
  if (open) return resting(spend, action.received ? action : {})
  if (action.purpose?.kind === 'cancel') return { status, words: exchanged(action) }
  const order = fieldOf(output, 'status')
  if (endedEmpty(action)) return { status: order === 'expired' ? order : 'cancelled', words: 'Nothing filled.' }
  const [average, symbol] = [fieldOf(output, 'average'), fieldOf(output, 'symbol')]
  const quote = typeof symbol === 'string' ? symbol.split('/')[1] : undefined
  const at = quote && typeof average === 'string' && Number(average) ? ` Average price ${price(average)} ${quote}.` : ''
  const words = exchanged(action)
  return {
    status: order === 'filled' ? order : order === 'partial' ? 'part-filled' : status,
    words: words && words + at,
  }
}

/** The outcome of an entry of the ledger. */
export function outcomeOfEntry(entry: LedgerEntry): Outcome {
  const { status, spend, reason } = entry
  if (status === 'not-done') return { status: 'not-sent', words: reason ?? 'Nothing was paid.' }
  if (status === 'failed') return { status, words: [reason, exchanged({ spent: spend })].filter(Boolean).join(' ') }
  if (status === 'open') return resting(spend, entry)
  if (status !== 'done') return { status, words: `Up to ${amounts(spend)} is reserved.` }
  if (endedEmpty(entry)) return { status: 'cancelled', words: 'Nothing filled.' }
  return { status, words: exchanged({ spent: entry.spent ?? spend, received: entry.received }) }
}
