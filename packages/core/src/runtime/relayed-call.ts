import { loadRun } from '../journal/journal.ts'
import { runKey } from '../journal/names.ts'
import type { RunState } from '../journal/state.ts'
import { canonical } from '../value/codec.ts'
import { sha256 } from '../value/fingerprint.ts'
import { hasActed } from './cancel.ts'
import type { Host } from './host.ts'
import { refuseUsed } from './prune.ts'

const REPEAT_WINDOW_MS = 10 * 60_000

/** A call that a model or a remote client made, and may make again. */
export interface RelayedCall {
  /** The name of its one-node graph. */
  graph: string
  args: unknown
  user: string | undefined
  /** Whether it runs a graph, whose second run might order something else and so pass the check for repeated actions. */
  runsGraph: boolean
  key: string | undefined
}

/** What to do with such a call: show an earlier run, refuse it for an earlier run, or launch it under `id`. */
export type Standing = { same: RunState } | { repeats: RunState } | { id: string | undefined }

const digest = (value: unknown): string => sha256().update(canonical(value)).digest('hex').slice(0, 24)
const turns = new WeakMap<Host, Map<string, Promise<unknown>>>()

/** Finds how a call stands to earlier ones, and hands that to `act`. Equal calls take turns, so each sees the last. */
export async function relay<Result>(
  host: Host,
  call: RelayedCall,
  act: (standing: Standing) => Promise<Result>,
): Promise<Result> {
  const queue = turns.get(host) ?? new Map<string, Promise<unknown>>()
  turns.set(host, queue)
  const name = digest([call.user, call.graph, call.args])
  const turn = Promise.allSettled([queue.get(name)]).then(async () => act(await standingOf(host, call)))
  queue.set(name, turn)
  try {
    return await turn
  } finally {
    if (queue.get(name) === turn) queue.delete(name)
  }
}

async function standingOf(host: Host, call: RelayedCall): Promise<Standing> {
  const { store } = host.services
  if (call.key === undefined) return (await findEarlier(host, call)) ?? { id: undefined }
  const id = digest([call.key, call.graph, call.args])
  const own = runKey(id, call.user)
  const pointer = `joined/${own}`
  const [joined] = (await store.read(pointer)).entries
  if (joined !== undefined) await refuseUsed(store, joined)
  if (joined !== undefined) return { same: await host.supervisor.load(joined) }
  const earlier = (await store.getRun(own)) ? undefined : await findEarlier(host, call)
  if (earlier === undefined) return { id }
  // This call gets no run of its own, and its replay must still find the one that stood in for it.
  const { key } = 'same' in earlier ? earlier.same : earlier.repeats
  await store.commit({ appends: [{ journal: pointer, at: 0, entries: [key] }], sync: true })
  return earlier
}

async function findEarlier(
  { services, ownership }: Host,
  { graph, args, user, runsGraph }: RelayedCall,
): Promise<Exclude<Standing, { id: unknown }> | undefined> {
  const { store, clock } = services
  const now = clock.now()
  const input = canonical(args)
  for (const row of await store.listRuns({ graph, user, status: runsGraph ? undefined : ['waiting'] })) {
    const isOver = row.status !== 'waiting' && row.status !== 'running'
    if (row.user !== user || (isOver && row.updatedAt < now - REPEAT_WINDOW_MS)) continue
    const state = await loadRun(store, row.key)
    if (!state || ownership.barOf(state) || canonical(state.header.input) !== input) continue
    const hasLapsed = row.wakeAt !== undefined && row.wakeAt <= now
    if (row.status === 'waiting' && !hasLapsed) return { same: state }
    if (runsGraph && (row.status === 'running' || hasActed(state))) return { repeats: state }
  }
  return undefined
}
