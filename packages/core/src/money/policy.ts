import type { Prepared, Scope, Spend } from './action.ts'

/** One action in the ledger. */
export interface LedgerEntry {
  key: string
  runId: string
  tool: string
  summary: string
  scope: Scope
  recipient?: string
  /** `sending`, `unknown` and `open` hold a reservation and never age out. */
  status: 'sending' | 'unknown' | 'open' | 'done' | 'failed' | 'not-done'
  /** What is reserved while it is unsettled or open, and what was spent after that. Of an exit, only its gas. */
  spend: Spend[]
  /** Of a trade or a transfer: all that has left and arrived so far. */
  spent?: Spend[]
  received?: Spend[]
  /** Why it failed or was not done. */
  reason?: string
  /** It sells a position, repays a debt or is a leg of a bracket, and so uses no budget. */
  exit?: true
  aliases?: Prepared['aliases']
  /** When its intent was written, in epoch milliseconds. */
  startedAt: number
  /** When its status last changed, in epoch milliseconds. */
  at: number
}

/** What one user has spent in one mode: everything unsettled or open, and everything settled in the last 31 days. */
export interface Ledger {
  /** The store's clock, in epoch milliseconds. */
  now: number
  entries: readonly LedgerEntry[]
  /** Prices the positions, and measures the profit. */
  risk?(): Promise<Risk>
}

/** What a user's positions in one mode put at risk. Figures are decimal strings. */
export interface Risk {
  /** How far realised plus unrealised profit is below what it was 24 hours ago. */
  lossTodayUsd: string
  /** How far it is below its peak. */
  drawdownUsd: string
  /** Names a position that has no price, so that neither figure is known. */
  unpriced?: string
  /** The value of each position, and of each purchase that is on order. */
  exposure: (Spend & { aliases?: string[] })[]
}

/** What a policy judges. */
export interface PolicyInput {
  /** `exit` says that it sells a free part of a position for dollars, or repays a debt. */
  action: Prepared & { tool: string; args: unknown; exit?: boolean }
  /** What the earlier actions of its batch spend. */
  batch?: readonly Spend[]
  /** The name of the run's graph. */
  graph: string
  user: string | undefined
  ledger: Ledger
}

/** A policy's answer. An approval satisfies `ask`, never `deny`. `checked` waives an action's `unchecked`. */
export type Decision =
  | { verdict: 'allow'; checked?: boolean }
  | { verdict: 'ask'; reason?: string; checked?: boolean }
  /** With `freeze`, the runtime also freezes the user's trading in this mode, for that reason. */
  | { verdict: 'deny'; reason: string; code?: string; freeze?: string }

/** One limit and how much of it is taken, as decimal strings. */
export interface Budget {
  /** The option that sets it, such as `maxPerDayUsd`. */
  name: string
  /** `USD`, an asset, or `actions`. */
  unit: string
  limit: string
  /** Absent for a limit on a single action. */
  used?: string
  remaining?: string
}

/**
 * Decides on each action, before approval and again just before its intent is written. It may be asked several times
 * about one action, so it should only read. If it throws, or takes over 30 seconds, the action is denied.
 */
export interface Policy {
  (input: PolicyInput): Decision | Promise<Decision>
  /** Reports the limits, for display. */
  budgets?(input: { user: string | undefined; ledger: Ledger }): Budget[] | Promise<Budget[]>
}
