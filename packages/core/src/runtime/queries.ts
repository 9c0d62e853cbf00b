import { TRACK_EVERY_MS, trackOpen } from '../action/track.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { loadRun } from '../journal/journal.ts'
import { checkName, runKey } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import { toRun } from '../journal/view.ts'
import { MODES } from '../money/action.ts'
import type { RunQuery } from '../store/store.ts'
import { isDriven } from '../task/lease.ts'
import type { RunRequest } from '../tool/request.ts'
import type { Host } from './host.ts'
import type { RequestFilter, RunFilter, Runtime, Spending } from './runtime.ts'

async function runsOf({ catalog, services: { store } }: Host, query: RunQuery, onlyFree = false): Promise<Run[]> {
  for (const what of ['id', 'user', 'thread', 'graph'] as const) checkName(what, query[what])
  const { limit = Infinity } = query
  const runs: Run[] = []
  for (const { key } of await store.listRuns(onlyFree ? { ...query, limit: undefined } : query)) {
    if (runs.length >= limit) break
    const state = onlyFree && (await isDriven(store, key)) ? undefined : await loadRun(store, key)
    if (state) runs.push(toRun(catalog.withFields(state)))
  }
  return runs
}

export function listRuns(
  host: Host,
  { user, graph, thread, status, due, after, limit }: RunFilter = {},
): Promise<Run[]> {
  const query: RunQuery = {
    user,
    graph,
    thread,
    limit,
    status: typeof status === 'string' ? [status] : status,
    dueBy: due ? host.services.clock.now() : undefined,
    after: after && { createdAt: Date.parse(after.createdAt), key: runKey(after.id, after.user) },
  }
  return runsOf(host, query, due)
}

export async function listRequests(
  host: Host,
  { user, thread, runId, kind }: RequestFilter = {},
): Promise<RunRequest[]> {
  const runs = await runsOf(host, { user, thread, id: runId, asking: true })
  return runs
    .reverse()
    .flatMap(({ requests }) => requests)
    .filter((request) => kind === undefined || request.kind === kind)
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
}

export async function spending(
  { services }: Host,
  { user, mode }: Parameters<Runtime['spending']>[0],
): Promise<Spending> {
  checkName('user', user)
  if (!MODES.includes(mode)) {
    throw new CapstanError('INVALID_OPTION', `There is no mode "${mode}".`, { hint: `Use one of ${MODES.join(', ')}.` })
  }
  await trackOpen(services, { user, mode, maxAgeMs: TRACK_EVERY_MS })
  const now = await services.now()
  const stored = await services.ledgers(user, mode).read(now)
  // The caller gets copies: these are the entries by which later actions are judged.
  const entries = stored.entries.map(({ run: _run, fingerprint: _fingerprint, ...entry }) => structuredClone(entry))
  const budgets = (await services.policy?.budgets?.({ user, ledger: { now, entries } })) ?? []
  return { mode, budgets, entries: entries.reverse() }
}
