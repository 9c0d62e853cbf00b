import { CapstanError, type Run } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Session } from '../session/session.ts'
import { note, printJson } from '../terminal/output.ts'
import { type AttendOptions, attend } from './attend.ts'
import { exitCodeOf } from './conclude.ts'

/**
 * Follows a run that a person has just woken. What they did is stored, so a session that cannot drive the run has not
 * failed, and says who can. `refusal` is that of a run of another mode.
 */
export async function carryOn(
  session: Session,
  run: Run,
  { refusal, ...options }: AttendOptions & { refusal?: CapstanError },
): Promise<{ run: Run; status: ExitCode }> {
  function leave(why: string): { run: Run; status: ExitCode } {
    if (session.settings.flags.json) printJson(run)
    note(why)
    return { run, status: EXIT.waiting }
  }
  if (refusal && exitCodeOf(run) === EXIT.waiting) return leave(refusal.message)
  try {
    return await attend(session, run, options)
  } catch (error) {
    if (!(error instanceof CapstanError && error.code === 'UNKNOWN_GRAPH')) throw error
    const needs = `${run.graph} (version ${run.version})`
    return leave(`Run ${run.id} goes on in a process that has ${needs}, such as "capstan worker FILE".`)
  }
}
