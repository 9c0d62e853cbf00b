import { valuePositions } from '../action/appraise.ts'
import { holdings } from '../action/holdings.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { suggest } from '../errors/nearest.ts'
import { checkName, isName, runKey, toolkitKey } from '../journal/names.ts'
import { createThreads } from '../journal/thread/threads.ts'
import { createFreezes } from '../ledger/freezes.ts'
import { createLedgers } from '../ledger/ledger.ts'
import { MODES } from '../money/action.ts'
import type { Journal } from '../store/journal.ts'
import { memoryStore } from '../store/memory-store.ts'
import type { Store } from '../store/store.ts'
import type { Services } from '../task/services.ts'
import { createTracer } from '../task/trace/tracer.ts'
import { liveWorkers } from '../task/workers.ts'
import { retryCall } from '../tool/run/retry-call.ts'
import { createToolRunner } from '../tool/run/tool-runner.ts'
import type { Tool } from '../tool/tool.ts'
import { systemClock } from '../value/clock.ts'
import { decode, encode } from '../value/codec.ts'
import { copyValue } from '../value/copy.ts'
import { type Catalog, createCatalog } from './catalog.ts'
import { createNotifiers, type Notifiers } from './notices/notifiers.ts'
import type { RuntimeOptions } from './options.ts'
import { createOwnership, type Ownership } from './ownership.ts'
import { type Timetable, toTimetables } from './schedule/timetable.ts'
import { createSupervisor, runNotFound, type Supervisor } from './supervisor.ts'
import { createViewers, type Viewers } from './viewers.ts'

/** The parts of one runtime. */
export interface Host {
  services: Services
  catalog: Catalog
  ownership: Ownership
  timetables: readonly Timetable[]
  notifiers: Notifiers
  /** When each `work` loop of this runtime last made a pass, by `performance.now`. */
  pulses: Set<{ at: number; pollMs: number }>
  viewers: Viewers
  supervisor: Supervisor
  /** Whether an outside scheduler drives its runs. */
  dispatches: boolean
}

interface TestHooks {
  stub?(tool: Tool): Tool
  /** With a clock that stands still, a retry that waited in this process would wait for ever. */
  skipBackOff?: boolean
}

const OPTIONS = [
  'graphs',
  'tools',
  'schedules',
  'notify',
  'project',
  'mode',
  'store',
  'policy',
  'approvalTtlMs',
  'leaseMs',
  'reliability',
  'trace',
  'onError',
  'dispatch',
  'clock',
]

export function createHost(options: RuntimeOptions, { stub, skipBackOff = false }: TestHooks = {}): Host {
  checkRuntimeOptions(options)
  const { clock = systemClock, store = memoryStore({ clock }), dispatch, project = '' } = options
  const catalog = createCatalog(options)
  const ownership = createOwnership(project, catalog)
  const timetables = toTimetables(options.schedules ?? [], catalog, clock.now())
  const viewers = createViewers(store)
  const journals = new Map<string, Journal<unknown>>()
  const toolClock = skipBackOff ? systemClock : clock
  const retry = options.reliability?.retry
  const services: Services = {
    store,
    project,
    clock,
    now: options.clock ? async () => clock.now() : () => store.now(),
    policy: options.policy,
    approvalTtlMs: options.approvalTtlMs ?? 15 * 60_000,
    leaseMs: options.leaseMs ?? 30_000,
    runner: createToolRunner(options.reliability, toolClock),
    rideOut: (read, signal) => (retry === false ? read() : retryCall(read, { ...retry, signal, clock: toolClock })),
    skipBackOff,
    tracer: createTracer(options.trace),
    ledgers: createLedgers(store),
    freezes: createFreezes(store),
    holdings: (user, query) => holdings(services, services.ledgers(user, query.mode), query),
    positions: (user, mode) => valuePositions(services, services.ledgers(user, mode)),
    listTools: () => catalog.tools.list(),
    threads: createThreads(store),
    findTool: catalog.findTool,
    hasWorker: async (user) => (await liveWorkers(store, project)).some((worker) => (worker.user ?? user) === user),
    announce: viewers.announce,
    onError: options.onError ?? ((error) => process.emitWarning(toErrorInfo(error).message, 'CapstanWarning')),
    resolveTool(called, user) {
      const tool = stub?.(called) ?? called
      // A resting order is looked up again later, when the node that placed it is long gone.
      if (tool.kind === 'action' || tool.parts) catalog.remember(tool, user)
      return tool
    },
    journal<Entry>(name: string) {
      if (!journals.has(name)) journals.set(name, openJournal(store, toolkitKey(name)))
      return journals.get(name) as Journal<Entry>
    },
  }
  const notifiers = createNotifiers(services, ownership, options.notify)
  const supervisor = createSupervisor(services, { catalog, ownership, notifiers, viewers, dispatch })
  const parts = { services, catalog, ownership, timetables, notifiers, viewers, supervisor }
  return { ...parts, pulses: new Set(), dispatches: dispatch !== undefined }
}

/** A misspelt `policy` or `store` would quietly remove a guard. */
function checkRuntimeOptions(options: RuntimeOptions): void {
  const { project, mode } = options
  checkOptions(options, OPTIONS, { of: 'createRuntime' })
  checkName('project', project)
  for (const key of ['policy', 'trace', 'onError', 'dispatch'] as const) {
    if (options[key] === undefined || typeof options[key] === 'function') continue
    throw new CapstanError('INVALID_OPTION', `${key} must be a function.`, {
      hint: key === 'policy' ? 'Pass limits as spendPolicy({ ... }).' : undefined,
    })
  }
  if (mode !== undefined && !MODES.includes(mode)) {
    throw new CapstanError('INVALID_OPTION', `There is no mode "${mode}".`, { hint: suggest(String(mode), MODES) })
  }
  for (const key of ['approvalTtlMs', 'leaseMs'] as const) {
    const ms = options[key]
    if (ms === undefined || (ms > 0 && ms < 1e13)) continue
    throw new CapstanError('INVALID_OPTION', `${key} must be a positive, finite number of milliseconds.`)
  }
}

function openJournal(store: Store, journal: string): Journal<unknown> {
  return {
    async read({ from = 0 } = {}) {
      // An empty page does not say where the journal ends, so one entry more is read; past the end, all of them.
      const page = await store.read(journal, { from: Math.max(0, from - 1) })
      const { start, entries } = page.entries.length > 0 || from <= 1 ? page : await store.read(journal)
      const length = entries.length === 0 ? 0 : start + entries.length
      return { entries: entries.slice(Math.max(0, from - start)).map(decode), length }
    },
    async append(values, options = {}) {
      const { at } = options
      const trim = 'replace' in options ? { journal, before: options.at } : undefined
      const entries = values.map((value) => encode(copyValue(value, 'A journal entry')))
      return (
        (await store.commit({ appends: [{ journal, at, entries }], trim, sync: true, erase: trim !== undefined })) ===
        'ok'
      )
    },
  }
}

/** The key of a run. A user sees only their own; the operator also finds any user's run whose id is not ambiguous. */
export async function locate({ services: { store } }: Host, id: string, user: string | undefined): Promise<string> {
  if (!isName(id)) throw runNotFound(String(id).slice(0, 200))
  checkName('user', user)
  const key = runKey(id, user)
  if (await store.getRun(key)) return key
  const rows = user === undefined ? await store.listRuns({ id, limit: 2 }) : []
  if (rows.length > 1) {
    throw new CapstanError('AMBIGUOUS_RUN', `Several users have a run "${id}".`, {
      hint: 'Say which with the user option.',
    })
  }
  if (rows[0]) return rows[0].key
  throw runNotFound(id)
}
