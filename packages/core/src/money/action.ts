import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Purpose } from './position.ts'

/** Whether money is real. Each mode has its own ledger. */
export type Mode = 'live' | 'paper' | 'sandbox'

export const MODES: readonly Mode[] = ['live', 'paper', 'sandbox'] satisfies Mode[]

/** Where an action takes place. It is stored and shown, so it holds no secret. */
export interface Scope {
  /** The exchange or chain, as allow-lists name it. */
  venue?: string
  /** Tells accounts apart: an address, or a hash of an API key. */
  account: string
  mode: Mode
  /** The account is the calling user's alone. On any other live account, a server lets only its operator approve. */
  personal?: boolean
}

/** An amount of one asset, in whole units, with its value where known. Both are plain decimal strings. */
export interface Spend {
  asset: string
  amount: string
  usd?: string
}

/** What `prepare` returns: what the policy judges, the approver sees and `execute` receives. */
export interface Prepared<Plan = unknown> {
  /** Says exactly what will be sent: venue, mode, amounts and worst price. */
  summary: string
  scope: Scope
  /** The worst case, fees included. Empty for an action that spends nothing. */
  spend: Spend[]
  /** The least that comes back. Asset allow-lists cover it, and later actions of a batch may count on it. */
  receive?: Spend[]
  /** The venue enforces no minimum, so `receive` is only an estimate. */
  receiveIsEstimate?: boolean
  /** Other names by which a limit may call these assets: `{ BTC: ['XBT', 'Bitcoin'] }`. */
  aliases?: Record<string, string[]>
  recipient?: string
  purpose?: Purpose
  /** The open actions that it cancels, each by its `ref` or key. What they reserve of a position is free for it. */
  replaces?: string[]
  /**
   * `opens` makes its approval cover later exits of what it buys or protects. `leg` is the key of the action that did.
   * `sells` has the keys of the brackets whose coins a sale takes before any other's, and whose stops it cancels.
   */
  bracket?: { opens: true } | { leg: string } | { sells: string[] }
  /** Equal for two plans that do the same, however they were asked for. Default: the plan itself. */
  identity?: string
  /** It repairs an earlier action (speeds it up, cancels it), so an unknown outcome in its scope does not bar it. */
  remedy?: boolean
  /** A reason to ask a person even where the policy would allow it. */
  ask?: string
  /** The same, unless the policy answers that it has `checked`. */
  unchecked?: string
  /** A reason to ask before it passes the limits as an exit. Within them, it goes as any other trade. */
  askAsExit?: string
  /** The caller's own words for the approver. The runtime sets it, and nothing checks what it says. */
  note?: string
  plan: Plan
}

/** What an action that took place did to its account. While it is open, the figures are those so far. */
export interface Effects {
  /** All that left, fees included. Default: the prepared worst case, or nothing yet while it is open. */
  spent?: Spend[]
  /** All that arrived, after fees. */
  received?: Spend[]
  /** A reason to freeze the user's trading in this mode. */
  freeze?: string
}

/** What became of an action. */
export type Outcome<Output = unknown> =
  /**
   * `open` marks what may still spend (a resting order): it keeps its reservation, and `reconcile` is asked again until
   * it answers without `open`. `ref` is the venue's id for it. `shortfall` says that only a part was done: `ctx.call`
   * throws it, so that no node goes on as if it were whole.
   */
  | ({ status: 'done'; output: Output; open?: boolean; ref?: string; shortfall?: ErrorInfo } & Effects)
  /** It took place and did not succeed (a reverted transaction). */
  | ({ status: 'failed'; error: ErrorInfo } & Effects)
  /**
   * It certainly did not take place, as when the venue rejected it. From `reconcile` this counts only if the look-up
   * began after `sendBy`, unless `final` says that it can no longer be sent at all. From `execute`, `retryable` says
   * that a passing fault kept it from leaving this process, so that a retry may prepare it afresh.
   */
  | { status: 'not-done'; reason: string; code?: string; final?: boolean; retryable?: boolean }
  /** `retryAt` (epoch milliseconds) is when `reconcile` could know more; `manual` says that only a person can. */
  | { status: 'unknown'; reason: string; retryAt?: number; manual?: boolean }

/** What a person reports about an action whose outcome was unknown. */
export type Settlement =
  | { status: 'done'; output?: unknown; spent?: Spend[]; received?: Spend[] }
  | { status: 'failed'; reason?: string; spent?: Spend[] }
  | { status: 'not-done'; reason?: string }

/** One action of a run, as it stands. */
export interface ActionRecord extends Omit<Prepared, 'remedy' | 'ask' | 'askAsExit'> {
  key: string
  tool: string
  args: unknown
  /** `waiting` has not been sent; `sending` and `unknown` are unsettled; the rest are final. */
  status: 'waiting' | 'sending' | 'unknown' | 'done' | 'failed' | 'not-done' | 'denied'
  /** When the status last changed. */
  time: string
  approvedBy?: string
  output?: unknown
  /** Why it is unknown, failed, not done or denied. */
  error?: ErrorInfo
  spent?: Spend[]
  received?: Spend[]
  /** It is done and may still spend, as a resting order does. */
  open?: boolean
}
