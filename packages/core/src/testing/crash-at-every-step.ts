import { CapstanError } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import type { Run } from '../journal/run.ts'
import { memoryStore } from '../store/memory-store.ts'
import type { Store } from '../store/store.ts'
import type { RunRequest } from '../tool/request.ts'
import { canonical } from '../value/codec.ts'
import { toJson } from '../value/to-json.ts'
import { testClock } from './test-clock.ts'
import { type TestRuntime, type TestRuntimeOptions, testRuntime } from './test-runtime.ts'

const RUN_ID = 'crash-test'
const MAX_WAITS = 1000

/** Options of {@link crashAtEveryStep}. */
export interface CrashTestOptions<Output> extends Omit<TestRuntimeOptions, 'store' | 'clock'> {
  /** Answers a question. Approvals are granted unless this returns false for one. */
  respond?(request: RunRequest): unknown
  /** Called before each trial, to reset what the graph's effects change. */
  beforeEach?(): unknown
  /** Called after each trial, to assert on the world. `crashedAt` is undefined for the uninterrupted run. */
  afterEach?(run: Run<Output>, trial: { crashedAt: number | undefined }): unknown
  /** Whether a recovered run ended as it should. Default: the same status, and the same output or error code. */
  same?(recovered: Run<Output>, uninterrupted: Run<Output>): boolean
}

/**
 * Runs a graph once undisturbed, then once for each of its commits, dying just after that commit and recovering in a
 * new runtime. Throws `CRASH_TEST_FAILED` if any trial ends differently. A crash just after an action's intent means
 * that it was never sent, and just after a writing tool's start that its result is unknown: those trials need only end.
 *
 * @example
 * await crashAtEveryStep(bot, {}, { stubs: { cex_get_price: () => ({ price: '65000' }) }, respond: () => 'yes' })
 */
export async function crashAtEveryStep<Input, Output>(
  graph: Graph<Input, Output>,
  input: NoInfer<Input>,
  options: CrashTestOptions<Output> = {},
): Promise<{ run: Run<Output>; crashes: number }> {
  const { respond, beforeEach, afterEach, same = endsAlike, graphs = [], ...rest } = options

  async function trial(crashAt: number | undefined): Promise<{ run: Run<Output>; commits: number; lost: boolean }> {
    await beforeEach?.()
    const clock = testClock()
    const store = memoryStore({ clock })
    const doomed = dying(store, crashAt)
    const open = (on: Store): TestRuntime =>
      testRuntime({ onError() {}, ...rest, graphs: [graph, ...graphs], store: on, clock })
    const first = open(doomed.store)
    let run = await toEnd(first, graph, input, respond).catch((error) => {
      if (!doomed.isDead()) throw error
    })
    if (!run || doomed.isDead()) {
      await first.close().catch(() => {})
      run = await toEnd(open(store), graph, input, respond)
    }
    await afterEach?.(run, { crashedAt: crashAt })
    return { run, commits: doomed.commits(), lost: doomed.cutAnEffect() }
  }

  const expected = await trial(undefined)
  if (expected.run.status === 'failed' && !options.same) {
    throw new CapstanError('CRASH_TEST_FAILED', `Undisturbed, "${graph.name}" ended as ${ending(expected.run)}.`, {
      hint: 'Mend that first. To test a run that is meant to fail, pass `same`.',
    })
  }
  for (let crashAt = 1; crashAt <= expected.commits; crashAt++) {
    const { run, lost } = await trial(crashAt)
    if (lost ? !('resumable' in run) : same(run, expected.run)) continue
    throw new CapstanError(
      'CRASH_TEST_FAILED',
      `Cut off after commit ${crashAt} of ${expected.commits}, "${graph.name}" ended as ${ending(run)}, not ${ending(expected.run)}.`,
      { hint: 'Reach time, randomness and the outside world through ctx.' },
    )
  }
  return { run: expected.run, crashes: expected.commits }
}

const outcome = (run: Run): unknown => (run.status === 'done' ? run.output : run.status === 'failed' && run.error.code)
const endsAlike = (a: Run, b: Run): boolean => a.status === b.status && canonical(outcome(a)) === canonical(outcome(b))
const ending = (run: Run): string =>
  `${run.status} ${toJson(run.status === 'failed' ? run.error : outcome(run)).slice(0, 500)}`

async function toEnd<Output>(
  runtime: TestRuntime,
  graph: Graph<unknown, Output>,
  input: unknown,
  respond: CrashTestOptions<Output>['respond'],
): Promise<Run<Output>> {
  let run: Run = await runtime.run(graph, input, { id: RUN_ID })
  for (let waits = 0; run.status === 'waiting'; waits++) {
    const request = run.requests.find(({ kind }) => kind !== 'unknown-outcome')
    const response = request && (await respond?.(request))
    if (waits >= MAX_WAITS || (request ? request.kind === 'question' && !respond : !run.wakeAt)) {
      throw new CapstanError(
        'CRASH_TEST_FAILED',
        `"${graph.name}" keeps waiting: ${run.requests[0]?.summary ?? 'it sleeps'}.`,
        {
          hint: 'Answer questions with `respond`, and let loops and reconciliation end.',
        },
      )
    }
    if (request?.kind === 'question') run = await runtime.answer(request.id, response)
    else if (request) run = await (response === false ? runtime.reject(request.id) : runtime.approve(request.id))
    else {
      runtime.clock.advance(Math.max(0, Date.parse(run.wakeAt as string) - runtime.clock.now()))
      run = await runtime.resume(RUN_ID)
    }
  }
  return run as Run<Output>
}

/** A store whose process dies just after a given commit: that commit stands, is never acknowledged, and is the last. */
function dying(
  store: Store,
  crashAt = Infinity,
): { store: Store; isDead(): boolean; commits(): number; cutAnEffect(): boolean } {
  let commits = 0
  const inFlight = new Set<string>()
  const isDead = (): boolean => commits >= crashAt
  const died = (): CapstanError => new CapstanError('STORE_UNAVAILABLE', 'The process died.')

  function track(text: string): void {
    const { type, key, call } = JSON.parse(text) as { type?: string; key?: string; call?: number }
    if (type === 'action.started' || type === 'call.approved') inFlight.add(String(key ?? call))
    if (type === 'action.settled' || type === 'call.finished') inFlight.delete(String(key ?? call))
  }

  const commit: Store['commit'] = async (change) => {
    if (isDead()) throw died()
    const result = await store.commit(change)
    const [own] = change.appends
    if (result !== 'ok' || !own?.entries.length) return result
    if (own.journal.startsWith('run/')) own.entries.forEach(track)
    commits++
    if (isDead()) throw died()
    return result
  }
  return { store: { ...store, commit }, isDead, commits: () => commits, cutAnEffect: () => inFlight.size > 0 }
}
