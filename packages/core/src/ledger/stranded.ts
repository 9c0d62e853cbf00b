import { raising } from '../journal/notice.ts'
import { aboutRun } from '../journal/run-notices.ts'
import type { RunState } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import type { Store } from '../store/store.ts'
import type { UnknownOutcomeRequest } from '../tool/request.ts'
import { decode, encode } from '../value/codec.ts'

// An open action outlives its call, and often its run, so the request to settle it is kept beside the run.
const PREFIX = 'stranded/'
const idOf = (key: string): string => key.slice(0, 12)

/** A request to settle an open action that can no longer be looked up. */
export interface Stranded {
  run: string
  project?: string
  thread?: string
  request: UnknownOutcomeRequest
}

/** Opens that request, unless it is open. */
export async function strand(
  store: Store,
  state: RunState,
  key: string,
  { cause, now }: { cause: string; now: number },
): Promise<void> {
  const action = state.actions.get(key)
  if (!action) return
  const { id: runId, user, project, thread } = state.header
  const { summary, scope, spend } = action.prepared
  const request: UnknownOutcomeRequest = {
    id: idOf(key),
    runId,
    ...(user !== undefined && { user }),
    kind: 'unknown-outcome',
    summary: `It is not known how this ended: ${summary}`,
    tool: action.tool,
    args: action.args,
    key,
    scope,
    spend,
    reason: `It holds its budget, and cannot be looked up. ${cause} If it ended unfilled, settle it as not done.`,
    createdAt: iso(now),
  }
  const stranded: Stranded = { run: state.key, project, thread: thread?.name, request }
  const about = aboutRun(state, now, `Request ${request.id} needs an outcome settled: ${request.summary}`)
  const notice = raising({ type: 'request.opened', requestId: request.id, kind: request.kind, ...about })
  await store.commit({ appends: [{ journal: PREFIX + request.id, at: 0, entries: [encode(stranded)] }, notice] })
}

/** Closes that request, if it is open. */
export async function unstrand(store: Store, state: RunState, key: string, now: number): Promise<void> {
  const id = idOf(key)
  if (!(await findStranded(store, id))) return
  const about = aboutRun(state, now, `Request ${id} is settled.`)
  const notice = raising({ type: 'request.closed', requestId: id, status: 'settled', ...about })
  await store.commit({ appends: [notice], remove: [PREFIX + id] })
}

export async function findStranded(store: Store, id: string): Promise<Stranded | undefined> {
  const [text] = (await store.read(PREFIX + id)).entries
  return text === undefined ? undefined : (decode(text) as Stranded)
}

export async function listStranded(store: Store): Promise<Stranded[]> {
  const found = (await store.journals(PREFIX)).map((journal) => findStranded(store, journal.slice(PREFIX.length)))
  return (await Promise.all(found)).filter((stranded) => stranded !== undefined)
}
