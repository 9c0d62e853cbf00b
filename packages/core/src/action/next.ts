import type { ActionState } from '../journal/state.ts'

/** What the road knows besides an action's status. The last five are this process's own, and a crash clears them. */
export interface Facts {
  /** Its node has been stopped. */
  stopped: boolean
  /** An earlier action of its batch did not succeed. */
  batchFailed: boolean
  approval: 'none' | 'open' | 'approved' | 'refused' | 'amended'
  /** This process is known to have the account that the plan was made for. */
  verified: boolean
  /** When last judged, its account had an unknown outcome. */
  barred: boolean
  /** It has waited behind one, and its plan is from before. */
  stale: boolean
  /** This process has just committed the intent, and has not begun to send. */
  holdsIntent: boolean
  /** It was just looked up, in vain. */
  lookedUp: boolean
}

export type Effect =
  | 'await-approval'
  | 'await-account'
  | 'prepare-again'
  | 'verify'
  | 'admit'
  | 'send'
  | 'look-up'
  | 'await-outcome'
  | 'deny'
  /** It is left unsent, and whatever stopped its node withdraws it. */
  | 'abandon'
  | 'finish'

/** The one road for money, as a decision: what is done next about an action. */
export function next({ status }: Pick<ActionState, 'status'>, facts: Facts): Effect {
  if (status === 'sending' && facts.holdsIntent) return 'send'
  // From the intent on, nothing but an outcome ends it, and a stopped node does not.
  if (status === 'sending' || status === 'unknown') return facts.lookedUp ? 'await-outcome' : 'look-up'
  if (status !== 'waiting') return 'finish'
  if (facts.batchFailed || facts.approval === 'refused') return 'deny'
  if (facts.stopped) return 'abandon'
  if (facts.approval === 'open') return 'await-approval'
  if (!facts.verified) return 'verify'
  if (facts.approval === 'amended') return 'prepare-again'
  if (facts.barred) return 'await-account'
  return facts.stale ? 'prepare-again' : 'admit'
}
