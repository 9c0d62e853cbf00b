import type { ActionRecord } from '../money/action.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Ending } from './event.ts'
import { modeOf } from './owner.ts'
import { presentState } from './present-state.ts'
import type { Run } from './run.ts'
import { type ActionState, isRetryable, type RunState } from './state.ts'

export const iso = (ms: number): string => new Date(ms).toISOString()

/** A run's state as its callers see it. */
export function toRun(state: RunState): Run {
  const { id, graph, version, user, thread, project, schedule, fork, input, at } = state.header
  const mode = modeOf(state)
  const base = {
    id,
    graph,
    version,
    ...(user !== undefined && { user }),
    ...(thread && { thread: thread.name }),
    ...(project && { project }),
    ...(mode && { mode }),
    ...(schedule && { schedule: schedule.name }),
    ...(fork && { fork: { of: fork.of, at: fork.at } }),
    input,
    ...presentState(state),
    createdAt: iso(at),
    updatedAt: iso(state.updatedAt),
    requests: [...state.requests.values()].map(({ request }) => request),
    actions: [...state.actions.values()].map(toRecord),
    ...(state.earlier?.count && { earlierActions: state.earlier.count }),
    ...(state.inbox.length > 0 && { unread: state.inbox.length }),
    usage: { ...state.usage },
  }
  const { phase, wakeAt, error = { code: 'UNEXPECTED', message: 'The run failed.' } } = state
  if (phase === 'done') return { status: phase, output: state.output, ...base }
  if (isRetryable(state)) return { status: 'failed', error, retryable: true, hint: howToRetry(id), ...base }
  if (phase === 'failed') return { status: phase, error, ...base }
  if (phase === 'halted') return { status: 'failed', error, resumable: true, ...base }
  const { node, attempt, retrying } = state.root
  return {
    status: phase,
    ...(phase === 'waiting' && wakeAt !== undefined && { wakeAt: iso(wakeAt) }),
    ...(phase !== 'cancelled' && node && retrying && { retrying: { node, attempt, error: retrying.error } }),
    ...base,
  }
}

const howToRetry = (id: string): string =>
  `It stays failed until it is retried: runtime.retry(${JSON.stringify(id)}), or capstan runs retry.`

function toRecord({
  key,
  tool,
  args,
  prepared,
  status,
  at,
  approvedBy,
  reason,
  blocked,
  ending,
}: ActionState): ActionRecord {
  const { remedy: _remedy, ask: _ask, askAsExit: _askAsExit, identity: _identity, ...shown } = prepared
  const record: ActionRecord = { key, tool, args, status, time: iso(at), ...shown }
  if (approvedBy !== undefined) record.approvedBy = approvedBy
  if (status === 'unknown') record.error = { code: 'OUTCOME_UNKNOWN', message: reason ?? '' }
  if (status === 'waiting' && blocked) record.error = { code: 'SCOPE_BLOCKED', message: reason ?? '' }
  if (!ending) return record
  const result = toResult(ending)
  if (ending.status === 'done') record.output = ending.output
  if (result.status === 'error') record.error = result.error
  else if (result.status === 'denied') record.error = { code: result.code, message: result.reason }
  if (ending.status === 'done' || ending.status === 'failed') record.spent = ending.spent ?? prepared.spend
  if (ending.status === 'done' && ending.received) record.received = ending.received
  if (ending.status === 'done' && ending.open) record.open = true
  return record
}

/** What the caller of an action is told. */
export function toResult(ending: Ending): FinalResult {
  if (ending.status === 'done' && ending.shortfall)
    return { status: 'error', error: ending.shortfall, output: ending.output }
  if (ending.status === 'done') return { status: 'ok', output: ending.output }
  if (ending.status === 'failed') return { status: 'error', error: ending.error }
  if (ending.status === 'denied') return ending
  const { code = 'NOT_DONE', reason: message, retryable } = ending
  return { status: 'error', error: { code, message, ...(retryable && { retryable }) } }
}
