import type { Mode } from '@capstan/core'

const TONES: Record<string, string> = {
  done: 'good',
  filled: 'good',
  answered: 'good',
  approved: 'good',
  protected: 'good',
  resting: 'busy',
  'part-filled': 'warn',
  expired: 'warn',
  unprotected: 'bad',
  'not-sent': 'bad',
  running: 'busy',
  sending: 'busy',
  open: 'busy',
  waiting: 'warn',
  failed: 'bad',
  denied: 'bad',
  unknown: 'alarm',
}

/** The colour that a status of a run, a step or an action is drawn in. */
export function toneOf(status: string): string {
  return TONES[status] ?? 'plain'
}

/** A status, in words as well as colour. */
export function Status({ status }: { status: string }) {
  return <span class={`status ${toneOf(status)}`}>{status.replace('-', ' ')}</span>
}

/** Whether money is real. */
export function ModeBadge({ mode }: { mode: Mode | undefined }) {
  return <span class={`mode ${mode ?? ''}`}>{mode ?? 'Mode not set'}</span>
}
