import type { Run } from '@capstan/core'
import { fieldOf } from './format.ts'

/** Whether a run is one call of a tool, made outside any graph. */
export function isDirectCall(run: Run): boolean {
  return run.graph.startsWith('call:')
}

/** The status to show for a run. A direct call is `done` even when it was denied, which would mislead. */
export function statusOf(run: Run): string {
  if (run.requests.some(({ kind }) => kind === 'unknown-outcome')) return 'unknown'
  if (run.status !== 'done' || !isDirectCall(run)) return run.status
  const result = fieldOf(run.output, 'status')
  if (result === 'denied' || result === 'unknown') return result
  return result === 'error' ? 'failed' : 'done'
}
