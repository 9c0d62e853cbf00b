import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { TimedEntry } from '../journal/event.ts'
import { amendRun } from '../journal/journal.ts'
import { isRetryable, type RunState } from '../journal/state.ts'
import { refuseSealed } from '../store/seal.ts'
import { type Host, locate } from './host.ts'
import { refuseBarred } from './ownership.ts'
import type { RespondOptions } from './runtime.ts'
import { stillLatest } from './schedule/record.ts'
import { goOn } from './tell.ts'

/** Carries a failed run on at the node that failed. Of several callers at once, one does so and the rest watch. */
export async function retry(host: Host, id: string, options: RespondOptions = {}): Promise<RunState> {
  const { store, clock } = host.services
  checkOptions(options, ['user', 'by', 'wait'], { of: 'runtime.retry' })
  const { user, by = user, wait = true } = options
  const state = await host.supervisor.load(await locate(host, id, user))
  if (!isRetryable(state)) throw notRetryable(state)
  await refuseSealed(store)
  refuseBarred(host.ownership, state)
  const { steps } = state.root
  const failedAt = state.updatedAt
  const isSameFailure = (): boolean => isRetryable(state) && state.root.steps === steps && state.updatedAt === failedAt
  const entry: TimedEntry = { type: 'run.retried', ...(by && { by: String(by) }), path: '', at: clock.now() }
  await amendRun(store, state, async () =>
    isSameFailure() ? { entries: [entry], appends: await stillLatest(store, state), sync: true } : undefined,
  )
  return goOn(host, state, wait)
}

function notRetryable({ phase, header }: RunState): CapstanError {
  const problem = phase === 'halted' || phase === 'failed' ? 'did not fail in a node' : `is ${phase}`
  const hints: Partial<Record<typeof phase, string>> = {
    halted: 'Mend what its error names, and resume it.',
    running: 'It needs only a worker.',
    waiting: 'It goes on when its wait is over.',
  }
  return new CapstanError('NOT_RETRYABLE', `Run ${header.id} ${problem}, so it cannot be retried.`, {
    hint: hints[phase] ?? 'Start a new run.',
  })
}
