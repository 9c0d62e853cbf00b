import { review } from '../action/measure.ts'
import { restate } from '../action/restate.ts'
import { trackToShow } from '../action/track.ts'
import { loadRun } from '../journal/journal.ts'
import { checkName, runKey } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import type { RunState } from '../journal/state.ts'
import { toRun } from '../journal/view.ts'
import { toPublicEntry } from '../ledger/entry.ts'
import { freezeOf } from '../ledger/freezes.ts'
import { listStranded } from '../ledger/stranded.ts'
import type { RunQuery } from '../store/store.ts'
import { isDriven } from '../task/lease.ts'
import type { RunRequest } from '../tool/request.ts'
import type { Host } from './host.ts'
import { bookOf } from './positions.ts'
import type { RequestFilter, RunFilter, Runtime, Spending } from './runtime.ts'

const FRESH_MS = 4000

async function runsOf(
  host: Host,
  query: RunQuery,
  isWanted?: (state: RunState) => boolean | Promise<boolean>,
): Promise<Run[]> {
  const { store } = host.services
  for (const what of ['id', 'user', 'thread', 'graph'] as const) checkName(what, query[what])
  const { limit = Infinity } = query
  const runs: Run[] = []
  for (const { key } of await store.listRuns(isWanted ? { ...query, limit: undefined } : query)) {
    if (runs.length >= limit) break
    const state = await loadRun(store, key)
    if (state && (!isWanted || (await isWanted(state)))) runs.push(toRun(host.catalog.withFields(state)))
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
  const isFree = async (state: RunState): Promise<boolean> =>
    !host.ownership.barOf(state) && !(await isDriven(host.services.store, state.key))
  return runsOf(host, query, due ? isFree : undefined)
}

export async function listRequests(
  host: Host,
  { user, thread, runId, kind }: RequestFilter = {},
): Promise<RunRequest[]> {
  const runs = await runsOf(host, { user, thread, id: runId, asking: true }, ({ header }) =>
    host.ownership.isOurs(header),
  )
  const stranded = (await listStranded(host.services.store))
    .filter(({ project = host.services.project }) => project === host.services.project)
    .filter((each) => thread === undefined || each.thread === thread)
    .map(({ request }) => request)
    .filter((request) => request.user === (user ?? request.user) && request.runId === (runId ?? request.runId))
  return [...runs.reverse().flatMap(({ requests }) => requests), ...stranded]
    .filter((request) => kind === undefined || request.kind === kind)
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
}

export async function spending(host: Host, options: Parameters<Runtime['spending']>[0]): Promise<Spending> {
  const { services } = host
  const book = bookOf(host, options)
  await trackToShow(services, book, FRESH_MS)
  await restate(services, book)
  const budgets = await review(services, book)
  const { window } = await book.read(await services.now())
  const frozen = freezeOf(await services.freezes(), book.user, book.mode)
  // The caller gets copies: these are the entries by which later actions are judged.
  const entries = [...window.entries.values()].map(toPublicEntry).reverse()
  return structuredClone({ mode: book.mode, budgets, entries, ...(frozen && { frozen }) })
}
