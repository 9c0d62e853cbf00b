import { CapstanError } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import type { TimedEntry } from '../journal/event.ts'
import { toCommit } from '../journal/journal.ts'
import { checkName, randomHex, runKey, threadKey, usedKey } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import { checkStaleAt } from '../journal/staleness.ts'
import { type Header, newRunState, type RunState } from '../journal/state.ts'
import { toRun } from '../journal/view.ts'
import { refuseSealed } from '../store/seal.ts'
import { isInEffect } from '../task/effect-zone.ts'
import { type Lease, releaseLease, takeLease } from '../task/lease.ts'
import type { Follower } from '../tool/tool.ts'
import { validate } from '../tool/validate.ts'
import { canonical } from '../value/codec.ts'
import { copyValue } from '../value/copy.ts'
import { cancelOnAbort, cancelUnlessActed } from './cancel.ts'
import type { Host } from './host.ts'
import { barError, fitsModes } from './ownership.ts'
import { refuseUsed } from './prune.ts'
import type { RunOptions } from './runtime.ts'

interface LaunchOptions extends RunOptions {
  wait: boolean
  /** Nobody chose its id, so nothing says that an action like a recent one is meant. */
  unnamed?: boolean
  /** Once it has acted, `signal` no longer cancels it. */
  outlivesCaller?: boolean
  /** Done once the run is journaled, and before it is driven. It must not throw. */
  first?(): Promise<void>
}

/** Journals a new run, or finds the one that has its id, and drives it. With `wait`, until it ends or waits. */
export async function launch(host: Host, graph: Graph, input: unknown, options: LaunchOptions): Promise<Run> {
  return launchFrom(host, graph, { header: await headerOf(host, graph, input, options) }, options)
}

/** What a run's journal begins with. A fork has `entries` in place of its header alone. */
interface Beginning {
  header: Header
  entries?: TimedEntry[]
}

export async function launchFrom(host: Host, graph: Graph, beginning: Beginning, options: LaunchOptions): Promise<Run> {
  const { supervisor } = host
  const { signal, wait } = options
  const { state, lease } = await create(host, graph, beginning, !wait)
  const { key } = state
  const started = wait ? undefined : toRun(host.catalog.withFields(state))
  await options.first?.()
  if (state.phase === 'running') await supervisor.handOff(state)

  async function drive(): Promise<RunState> {
    if (!lease) return supervisor.rest(key)
    if (signal?.aborted) await releaseLease(host.services.store, lease)
    const after = signal?.aborted ? state : await supervisor.drive(state, lease, graph)
    return after.phase === 'running' ? supervisor.rest(key) : after
  }

  async function finish(): Promise<RunState> {
    const after = await cancelOnAbort(host, key, signal, drive, options.outlivesCaller ? cancelUnlessActed : undefined)
    return signal?.aborted && after.phase === 'waiting' ? supervisor.rest(key) : after
  }

  if (!started) return toRun(await finish())
  if (started.status === 'running' && (!host.dispatches || signal)) supervisor.detach(key, finish)
  return started
}

export async function headerOf(
  { services, catalog }: Host,
  graph: Graph,
  given: unknown,
  { id, user, thread, unnamed, staleAt }: Omit<LaunchOptions, 'wait'>,
): Promise<Header> {
  checkName('id', id)
  checkName('user', user)
  checkName('thread', thread)
  checkStaleAt(staleAt)
  const origin = isInEffect() ? 'nested' : unnamed ? 'unnamed' : undefined
  const program = programOf(graph)
  const input = copyValue(withoutSecrets(graph, given), `The input of "${graph.name}"`)
  const checked = program.validates ? await validate(graph.input, input) : undefined
  if (checked && !checked.ok)
    throw new CapstanError('INVALID_INPUT', `The input of "${graph.name}" is wrong. ${checked.message}`)
  program.begin(input)
  const seen = thread === undefined ? undefined : await services.threads.length(threadKey(thread, user))
  return {
    type: 'run.started',
    id: id ?? randomHex(16),
    graph: graph.name,
    version: graph.version,
    input,
    project: services.project,
    modes: catalog.modesOf(graph),
    ...(user !== undefined && { user }),
    ...(thread !== undefined && { thread: { name: thread, length: seen as number } }),
    ...(origin && { origin }),
    ...(staleAt !== undefined && { staleAt }),
    path: '',
    at: services.clock.now(),
  }
}

/** With `sync`, the run outlives a power cut: its starter will be told that it exists, and will not ask again. */
async function create(
  host: Host,
  graph: Graph,
  { header, entries = [header] }: Beginning,
  sync: boolean,
): Promise<{ state: RunState; lease?: Lease }> {
  const { store, leaseMs } = host.services
  if (host.supervisor.isClosed())
    throw new CapstanError('RUNTIME_CLOSED', 'This runtime is closed.', { hint: 'Create another.' })
  const state = newRunState(runKey(header.id, header.user), header)
  // The lease comes first, so that no worker takes up a run that its starter is about to drive.
  const lease = host.dispatches ? undefined : await takeLease(store, state.key, leaseMs)
  let created = false
  try {
    await refuseSealed(store)
    const unused = { journal: usedKey(state.key), at: 0, entries: [] }
    created = (await store.commit(toCommit(state, [], { entries, appends: [unused], sync }))) === 'ok'
  } finally {
    if (lease && !created) await releaseLease(store, lease)
  }
  state.length = 1
  if (created) return { state: header.fork ? await host.supervisor.load(state.key) : state, lease }

  await refuseUsed(store, state.key)
  const earlier = await host.supervisor.load(state.key)
  // Its result must not pass for this project's, or a paper order for a real one.
  if (!host.ownership.isOurs(earlier.header)) throw barError(earlier.header, 'other-project')
  if (!fitsModes(earlier, header.modes)) throw barError(earlier.header, 'other-mode')
  const what = ({ graph: name, input, thread, fork }: Header): string => canonical([name, input, thread?.name, fork])
  if (what(earlier.header) === what(header)) return { state: earlier }
  throw new CapstanError('ID_CONFLICT', `The id "${header.id}" belongs to a run with another graph, input or thread.`, {
    hint: `Use a new id for new work of "${graph.name}".`,
  })
}

/** A person's words lose any secret that was pasted into them. Other input is data, and reaches the nodes exactly. */
function withoutSecrets({ prose = [] }: Graph, input: unknown): unknown {
  if (typeof input === 'string') return redact(input)
  const texts = prose.flatMap((key) => {
    const text = (input as Record<string, unknown> | undefined)?.[key]
    return typeof text === 'string' ? [[key, redact(text)]] : []
  })
  return texts.length > 0 ? { ...(input as object), ...Object.fromEntries(texts) } : input
}

/** Launches the run that follows an action. An outside scheduler is not waited for. */
export function launchFollower(
  host: Host,
  { id, tool, args }: Follower,
  options: Pick<LaunchOptions, 'user' | 'first'>,
) {
  return launch(host, tool.graph as Graph, tool.toInput(args), { ...options, id, wait: !host.dispatches })
}
