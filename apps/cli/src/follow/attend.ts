import type { Run } from '@capstan/core'
import { APP_NAME } from '../app/app-graph.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Session } from '../session/session.ts'
import type { LineReader } from '../terminal/line-reader.ts'
import { stopSignal } from '../terminal/stop-signal.ts'
import { concludeCall, concludeRun, exitCodeOf } from './conclude.ts'
import { followRun } from './follow-run.ts'
import { createProgress } from './progress.ts'

/** Options of {@link attend}. */
export interface AttendOptions {
  after?: number
  wait?: boolean
  /** Whether the run must first be taken up. */
  resume?: boolean
  /** Default: the terminal, if a person is at it. */
  reader?: LineReader
  /** Whether Ctrl-C cancels the run. Otherwise, and on SIGTERM, it is left to be resumed. */
  cancels?: boolean
  /** Prints no result, for a caller that prints its own JSON. */
  quiet?: boolean
}

/** Whether a person is there to be asked. */
export function canPrompt({ settings }: Session): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY && !settings.flags.json)
}

/** Whether a run only waits for its time, with nothing asked of a person and no outcome in doubt. */
export function isAsleep(run: Run): boolean {
  const isInDoubt = run.actions.some(({ status }) => status === 'sending' || status === 'unknown')
  return exitCodeOf(run) === EXIT.waiting && run.requests.length === 0 && !isInDoubt
}

/** Follows a run that has been set going, puts its requests to the person, and says how it stands at the end. */
export async function attend(
  session: Session,
  started: Run,
  options: AttendOptions = {},
): Promise<{ run: Run; status: ExitCode }> {
  const { runtime, settings } = session
  const { id, user, graph } = started
  const isAgent = runtime.graphs.some(({ name, kind }) => name === graph && kind === 'agent')
  const progress = createProgress(
    settings.flags.json ? undefined : graph === APP_NAME ? 'agent' : isAgent ? '' : undefined,
  )
  const reader = options.reader ?? canPrompt(session)
  const { signal, release } = stopSignal()
  try {
    let run = await followRun(runtime, started, {
      ...options,
      progress,
      signal,
      reader,
    })
    if (options.cancels && signal.reason === 'SIGINT') run = await runtime.cancel(id, { user })
    if (options.quiet) return { run, status: exitCodeOf(run) }
    const isCall = graph.startsWith('call:') && run.status !== 'cancelled' && !isAsleep(run) && !settings.flags.json
    const result = isCall && (await runtime.result(id, { user }))
    return {
      run,
      status: result
        ? concludeCall(result, settings, Boolean(reader))
        : concludeRun(run, settings, progress, Boolean(reader)),
    }
  } finally {
    release()
  }
}
