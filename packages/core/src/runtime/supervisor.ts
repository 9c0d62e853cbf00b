import { type Driving, startDrive } from '../engine/drive.ts'
import { canMigrate } from '../engine/migrate.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { requestToSettle } from '../journal/fold-actions.ts'
import { loadRun } from '../journal/journal.ts'
import { hasEnded, hasLeft, type RunState } from '../journal/state.ts'
import { refuseSealed } from '../store/seal.ts'
import { outsideEffect } from '../task/effect-zone.ts'
import { type Lease, releaseLease, takeLease } from '../task/lease.ts'
import type { Services } from '../task/services.ts'
import type { Catalog } from './catalog.ts'
import type { Notifiers } from './notices/notifiers.ts'
import type { RuntimeOptions } from './options.ts'
import type { Ownership } from './ownership.ts'
import { createSleepers } from './sleepers.ts'
import type { Viewers } from './viewers.ts'

const TAKEOVER_POLL_MS = 250
const MAX_NAMED_ACTIONS = 5

/** Decides which runs this process drives, and keeps hold of them while it does. */
export interface Supervisor {
  driving(key: string): Driving | undefined
  /** Whether this runtime is driving a run, or is about to. */
  isActive(key: string): boolean
  isClosed(): boolean
  /** Aborted when the runtime begins to close. */
  closing: AbortSignal
  /** Keeps `close` from resolving before `work` has ended. */
  outlast<Result>(work: Promise<Result>): Promise<Result>
  /** Drives a run whose lease is held, and resolves to where that left it. */
  drive(state: RunState, lease: Lease, graph: Graph | undefined): Promise<RunState>
  /** Drives a run once, if it has anything to do and nobody else is driving it. `drove` says whether it did. */
  advance(key: string, signal?: AbortSignal): Promise<{ state: RunState; drove: boolean }>
  /** Sees a run to its end or its next wait, whoever drives it. A run whose graph this runtime lacks is left as it is. */
  rest(key: string): Promise<RunState>
  /** Lets a run go on with nobody waiting for it. */
  detach(key: string, work: () => Promise<unknown>): void
  /** Tells the outside scheduler, if there is one. Resolves to whether there is. */
  handOff(state: RunState): Promise<boolean>
  load(key: string): Promise<RunState>
  close(): Promise<void>
}

export const runNotFound = (id: string): CapstanError =>
  new CapstanError('RUN_NOT_FOUND', `There is no run "${id}".`, { hint: 'Check the id, the user and the store.' })

interface Parts extends Pick<RuntimeOptions, 'dispatch'> {
  catalog: Catalog
  ownership: Ownership
  notifiers: Notifiers
  viewers: Viewers
}

export function createSupervisor(
  services: Services,
  { catalog, ownership, notifiers, viewers, dispatch }: Parts,
): Supervisor {
  const { store } = services
  const drives = new Map<string, Driving>()
  const detached = new Map<string, Promise<unknown>>()
  const sleepers = createSleepers(store)
  const outlasted = new Set<Promise<unknown>>()
  const closing = new AbortController()
  let closed = false

  async function load(key: string): Promise<RunState> {
    const state = await loadRun(store, key)
    if (state) return catalog.withFields(state)
    throw runNotFound(key.split('/').slice(2).join('/'))
  }

  async function drive(
    state: RunState,
    lease: Lease,
    graph: Graph | undefined,
    signal?: AbortSignal,
  ): Promise<RunState> {
    if (closed || signal?.aborted) return releaseLease(store, lease).then(() => state)
    notifiers.listen()
    const code = { graph, older: catalog.exact(state.header) }
    const driving = outsideEffect(() => sleepers.wake(state, lease) ?? startDrive(services, state, lease, code))
    drives.set(state.key, driving)
    signal?.addEventListener('abort', driving.suspend)
    try {
      const parting = await driving.done
      if (!parting.isCurrent) return await load(state.key)
      sleepers.keep(state, graph, parting)
      return state
    } catch (error) {
      throw cutOff(error, state)
    } finally {
      signal?.removeEventListener('abort', driving.suspend)
      if (drives.get(state.key) === driving) drives.delete(state.key)
      viewers.announce(state.key, 'entries')
    }
  }

  const hasUnsettled = (state: RunState): boolean => state.unsettled.size > 0
  const hasUnasked = (state: RunState): boolean => [...state.unsettled].some(({ key }) => !requestToSettle(state, key))
  // Without its graph, a run can only be marked cancelled, or have a person asked about what stands in the way of that.
  const canDrive = (state: RunState): boolean =>
    ownership.graphOf(state) !== undefined || (state.cancelling && (!hasUnsettled(state) || hasUnasked(state)))
  const isMigrationDue = (state: RunState): boolean =>
    (catalog.find(state.header) ?? state.header).version !== state.header.version && canMigrate(state)
  const hasWork = (state: RunState): boolean =>
    state.phase === 'waiting'
      ? (state.wakeAt ?? Infinity) <= services.clock.now() || hasUnsettled(state) || isMigrationDue(state)
      : !hasEnded(state)

  async function advance(key: string, signal?: AbortSignal): Promise<{ state: RunState; drove: boolean }> {
    const lease = closed || drives.has(key) ? undefined : await takeLease(store, key, services.leaseMs)
    if (!lease) return { state: await load(key), drove: false }
    let state: RunState | undefined
    try {
      await refuseSealed(store)
      state = (await sleepers.find(key, ownership.graphOf)) ?? (await load(key))
    } finally {
      if (!state) await releaseLease(store, lease)
    }
    if (hasWork(state) && canDrive(state)) {
      return { state: await drive(state, lease, ownership.graphOf(state), signal), drove: true }
    }
    await releaseLease(store, lease)
    return { state, drove: false }
  }

  async function rest(key: string): Promise<RunState> {
    const viewer = viewers.follow(key)
    try {
      for (;;) {
        drives.get(key)?.refresh()
        await drives.get(key)?.done
        let state = await load(key)
        if (state.phase === 'running' && !dispatch && canDrive(state)) state = (await advance(key)).state
        if (state.phase !== 'running' || closed || (!dispatch && !canDrive(state))) return state
        await viewer.next(TAKEOVER_POLL_MS)
        // A busy run elsewhere changes all the time; looking at it after every commit would only slow it down.
        await new Promise((resolve) => setTimeout(resolve, 10))
      }
    } finally {
      viewer.stop()
    }
  }

  return {
    drive,
    advance,
    rest,
    load,
    driving: (key) => drives.get(key),
    isActive: (key) => drives.has(key) || detached.has(key),
    isClosed: () => closed,
    closing: closing.signal,
    outlast(work) {
      outlasted.add(work)
      return work.finally(() => outlasted.delete(work))
    },
    detach(key, work) {
      const task: Promise<unknown> = new Promise(setImmediate)
        .then(work)
        .catch(services.onError)
        .finally(() => {
          if (detached.get(key) === task) detached.delete(key)
          viewers.announce(key, 'entries')
        })
      detached.set(key, task)
    },
    async handOff({ header: { id, user } }) {
      notifiers.listen()
      // The journal already says that the run is due, so a hint that is lost only delays it until the next sweep.
      await dispatch?.({ id, user }).catch(services.onError)
      return dispatch !== undefined
    },
    async close() {
      closed = true
      closing.abort()
      viewers.wakeAll()
      for (const driving of drives.values()) driving.suspend()
      await Promise.allSettled([...[...drives.values()].map(({ done }) => done), ...detached.values(), ...outlasted])
      sleepers.clear()
    },
  }
}

/** A failure of the store that stopped a run after it had acted. Whoever reads it must not take it for "nothing was sent". */
function cutOff(cause: unknown, { header, actions }: RunState): unknown {
  const sent = [...actions.values()].filter(hasLeft).slice(-MAX_NAMED_ACTIONS)
  if (sent.length === 0) return cause
  const { code, message } = toErrorInfo(cause)
  const named = sent.map(({ status, prepared }) => `${prepared.summary} (${status === 'sending' ? 'unknown' : status})`)
  return new CapstanError(code, `${message} Run ${header.id} has sent, or may have: ${named.join('; ')}.`, {
    hint: 'Do not send that again. Resume the run once the store works, and it finds out.',
    cause,
    retryable: cause instanceof CapstanError && cause.retryable,
  })
}
