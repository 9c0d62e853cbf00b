import type { Graph } from '../graph/graph.ts'
import { withEarlierActions } from '../journal/earlier-actions.ts'
import { checkName, threadKey } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import { hasEnded, type RunState } from '../journal/state.ts'
import { toRun } from '../journal/view.ts'
import type { ToolResult } from '../tool/tool-result.ts'
import { claim, release } from './assign.ts'
import { markCancelled } from './cancel.ts'
import { deleteThread } from './delete-thread.ts'
import { directCall, resultOf } from './direct-call.ts'
import { streamEvents } from './events.ts'
import { exportRun } from './export.ts'
import { fork } from './fork.ts'
import { freeze, listFreezes, unfreeze } from './freeze.ts'
import { createHealth } from './health.ts'
import { createHost, type Host, locate } from './host.ts'
import { launch, launchFollower } from './launch.ts'
import { listNotices } from './notices/read-notices.ts'
import type { RuntimeOptions } from './options.ts'
import { barError, refuseBarred } from './ownership.ts'
import { adopt, positions } from './positions.ts'
import { prune } from './prune.ts'
import { listRequests, listRuns, spending } from './queries.ts'
import { respond } from './respond.ts'
import { retry } from './retry.ts'
import type { RunOptions, Runtime, UserOptions } from './runtime.ts'
import { listSchedules } from './schedule/list-schedules.ts'
import { send } from './send.ts'
import { status } from './status.ts'
import { update } from './update.ts'
import { createWorker } from './worker/worker.ts'

/**
 * Creates a runtime. It does nothing until it is asked to: call `work` in a service, to drive timers and recovery.
 *
 * @example
 * const runtime = createRuntime({ graphs: [bot], store: sqliteStore('bot.db'), policy: spendPolicy({ maxPerDayUsd: '500' }) })
 * await runtime.start(bot, {}, { id: 'main' })
 * await runtime.work({ signal })
 */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return runtimeOf(createHost(options))
}

export function runtimeOf(host: Host): Runtime {
  host.services.follow = (follower, user, first) => launchFollower(host, follower, { user, first })
  const { catalog, supervisor, services } = host
  const show = async (state: RunState): Promise<Run> => toRun(await withEarlierActions(services.store, state))
  const get = async (id: string, { user }: UserOptions = {}): Promise<Run> =>
    show(await supervisor.load(await locate(host, id, user)))
  /** One run is given with all its actions. */
  const whole = (run: Run): Run | Promise<Run> => (run.earlierActions ? get(run.id, run) : run)
  const begin =
    (wait: boolean) =>
    async <Output>(graph: Graph<never, Output> | Graph | string, input: unknown, options?: RunOptions) =>
      (await launch(host, catalog.graph(graph, options?.user), input, { ...options, wait }).then(whole)) as Run<Output>
  const threadOf = (thread: string, { user }: UserOptions = {}): string => {
    checkName('thread', thread ?? '')
    checkName('user', user)
    return threadKey(thread, user)
  }

  const runtime: Runtime = {
    tools: catalog.tools,
    get graphs() {
      return catalog.graphs()
    },
    run: begin(true),
    start: begin(false),
    events: (id, options) => streamEvents(host, id, options),
    call: (tool, args, options) => directCall(host, tool, args, options) as Promise<ToolResult<never>>,
    result: async (id, options) => resultOf(await get(id, options)),
    approve: (id, options) => respond(host, id, { status: 'approved' }, options).then(whole),
    reject: (id, options) => respond(host, id, { status: 'rejected', reason: options?.reason }, options).then(whole),
    amend: (id, args, options) => respond(host, id, { status: 'amended', args }, options).then(whole),
    answer: (id, value, options) => respond(host, id, { status: 'answered', value }, options).then(whole),
    settle: (id, outcome, options) => respond(host, id, { status: 'settled', outcome }, options).then(whole),
    resume: async (id, options) => resume(host, await locate(host, id, options?.user), options?.signal).then(whole),
    retry: (id, options) => retry(host, id, options).then(show),
    update: (id, values, options) => update(host, id, values, options).then(show),
    send: (id, name, data, options) => send(host, id, { name, data }, options).then(toRun),
    fork: (id, options) => fork(host, id, options),
    export: async (id, options) => exportRun(host, await locate(host, id, options?.user)),
    async cancel(id, options) {
      const state = await markCancelled(host, await locate(host, id, options?.user))
      return show(hasEnded(state) ? state : await supervisor.rest(state.key))
    },
    ...createWorker(host),
    get,
    list: async (filter) => listRuns(host, filter),
    requests: (filter) => listRequests(host, filter),
    history: async (thread, options) =>
      structuredClone((await services.threads.read(threadOf(thread, options))).messages),
    async threads(options) {
      checkName('user', options?.user)
      return services.threads.names(options?.user)
    },
    async deleteThread(thread, options) {
      threadOf(thread, options)
      await deleteThread(host, thread, options?.user)
    },
    schedules: (options) => listSchedules(host, options?.user),
    notices: (filter) => listNotices(host, filter),
    status: (options) => status(host, options?.user),
    health: createHealth(host),
    claim: (options) => claim(host, options),
    release: (options) => release(host, options),
    spending: (options) => spending(host, options),
    positions: (options) => positions(host, options),
    adopt: (adoption) => adopt(host, adoption),
    freeze: (options) => freeze(host, options),
    unfreeze: (options) => unfreeze(host, options),
    freezes: (options) => listFreezes(host, options),
    prune: (options) => prune(host, options),
    async close() {
      await supervisor.close()
      await host.notifiers.close()
      await services.store.close()
    },
  }
  host.notifiers.belongTo(runtime)
  return runtime
}

async function resume(
  { supervisor, ownership, dispatches }: Host,
  key: string,
  signal: AbortSignal | undefined,
): Promise<Run> {
  if (dispatches) {
    const state = await supervisor.load(key)
    if (hasEnded(state)) return toRun(state)
    refuseBarred(ownership, state)
    await supervisor.handOff(state)
    return toRun(await supervisor.rest(key))
  }
  if (!signal) await supervisor.driving(key)?.done
  const { state } = await supervisor.advance(key, signal)
  if (hasEnded(state) || ownership.graphOf(state)) return toRun(state)
  throw barError(state.header, ownership.barOf(state) ?? 'unknown-graph')
}
