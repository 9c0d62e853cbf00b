import type { Run } from '@capstan/core'
import { shellWord } from '../config/repeat-flags.ts'

/** The command that carries a failed run on, if one does. `flags` are those that select the same store and settings. */
export function retrySteps(run: Run, flags: string): string | undefined {
  if (run.status !== 'failed' || !(run.retryable || run.resumable)) return undefined
  const command = `capstan runs ${run.retryable ? 'retry' : 'resume'} ${shellWord(run.id)}${flags}`
  return `Once the cause is mended, this goes on and sends nothing twice: ${command}`
}
