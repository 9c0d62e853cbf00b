import type { Run } from '@capstan/core'
import { fieldOf } from './format.ts'

/** Whether a run is one call of a tool, made outside any graph. */
export function isDirectCall(run: Run): boolean {
  return run.graph.startsWith('call:')
}

/** Tells a person's refusal and a lapse from a limit's denial. */
export function denialOf(code: unknown): string {
  if (code === 'REJECTED') return 'rejected'
  if (code === 'WITHDRAWN') return 'withdrawn'
  return code === 'APPROVAL_EXPIRED' ? 'expired' : 'denied'
}

/** Whether an order has ended with nothing filled. */
export function endedEmpty({
  spent,
  received,
}: {
  spent?: readonly unknown[]
  received?: readonly unknown[]
}): boolean {
  return spent?.length === 0 && received?.length === 0
}

/** The status to show for a run. A direct call is `done` even when it was denied, which would mislead. */
export function statusOf(run: Run): string {
  if (run.requests.some(({ kind }) => kind === 'unknown-outcome')) return 'unknown'
  if (run.status !== 'done' || !isDirectCall(run)) return run.status
  const result = fieldOf(run.output, 'status')
  if (result === 'denied') return denialOf(fieldOf(run.output, 'code'))
  if (result === 'unknown') return result
  if (result === 'error') return 'failed'
  const [action] = run.actions
  if (action?.open) return 'resting'
  return action && endedEmpty(action) ? 'cancelled' : 'done'
}

/** A run's graph, or the tool of a direct call. */
export function titleOf({ graph }: Run): string {
  return graph.replace(/^call:/, '')
}
