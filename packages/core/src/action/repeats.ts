import { loadRun } from '../journal/journal.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { fingerprintOf } from '../ledger/accounting.ts'
import type { Window } from '../ledger/window.ts'
import type { Store } from '../store/store.ts'

const REPEAT_WINDOW_MS = 10 * 60_000
const MAX_WAITING_RUNS = 20

/** An earlier action that does the same, and the warning that names it. */
export interface Repeat {
  key: string
  reason: string
}

const repeatOf = (key: string, at: number, status: string, summary: string): Repeat => ({
  key,
  reason: `This repeats action ${key} of ${iso(at)} (${status}): ${summary}`,
})

function twinAmong(others: readonly ActionState[], action: ActionState): Repeat | undefined {
  const twin = others.find((other) => {
    if (other.status === 'not-done' || other.status === 'denied') return false
    const { identity } = other.prepared
    return (
      (identity !== undefined && identity === action.prepared.identity) ||
      fingerprintOf(other) === fingerprintOf(action)
    )
  })
  return twin && repeatOf(twin.key, twin.startedAt || twin.at, twin.status, twin.prepared.summary)
}

/** Finds what an action repeats, where nothing says that a repeat is meant: in a model's reply, or a call with no id. */
export async function findRepeat(
  store: Store,
  state: RunState,
  action: ActionState,
  { window, now }: { window: Window; now: number },
): Promise<Repeat | undefined> {
  const { call } = action
  if (call?.slot !== undefined) {
    const reply = call.frame.branches?.get(call.branch)?.calls.filter(({ id }) => id < call.id) ?? []
    const twin = twinAmong(
      reply.flatMap(({ actions }) => actions ?? []),
      action,
    )
    if (twin) return twin
  }
  if (state.header.origin !== 'unnamed') return undefined
  const fingerprint = fingerprintOf(action)
  const { identity = fingerprint } = action.prepared
  const sent = window.findRecent(
    now - REPEAT_WINDOW_MS,
    (entry) => entry.status !== 'not-done' && (entry.identity === identity || entry.fingerprint === fingerprint),
  )
  if (sent) return repeatOf(sent.key, sent.startedAt, sent.status, sent.summary)
  return call?.asked ? undefined : twinAmong(await waitingActions(store, state, action), action)
}

async function waitingActions(store: Store, { key, header }: RunState, action: ActionState): Promise<ActionState[]> {
  const { user, graph } = header
  const rows = await store.listRuns({ user, graph, asking: true, limit: MAX_WAITING_RUNS })
  const others = rows.filter((row) => row.key !== key && row.user === user)
  const runs = await Promise.all(others.map((row) => loadRun(store, row.key)))
  const waiting = runs.flatMap((run) => [...(run?.pending ?? [])])
  return waiting.filter(({ prepared }) => prepared.scope.mode === action.prepared.scope.mode)
}
