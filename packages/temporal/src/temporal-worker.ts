import { CapstanError, createRuntime, toErrorInfo } from '@capstan/core'
import type { NativeConnection } from '@temporalio/worker'
import { connect, toTemporalError } from './connect.ts'
import { sweep } from './sweep.ts'
import { requireSharedStore, type TemporalRuntimeOptions } from './temporal-runtime.ts'
import type { RunRef } from './workflow.ts'
import { loadWorkflowBundle } from './workflow-bundle.ts'

/** Options of {@link temporalWorker}. Give every worker the same graphs, tools and policy. */
export interface TemporalWorkerOptions extends TemporalRuntimeOptions {
  /** The most runs that this worker drives at once. Default 32. */
  concurrency?: number
  /** How often it looks in the store for runs whose signal was lost. Default 10 seconds. */
  sweepMs?: number
}

/** How often a worker looks for firings and notices. */
const UPKEEP_MS = 500

/** A connected worker. */
export interface TemporalWorker {
  /**
   * Drives runs and fires schedules until `signal` is aborted, then lets actions in flight settle and closes its connections and the
   * store. It outlasts outages of the store and of Temporal. Call it once.
   */
  run(options?: { signal?: AbortSignal }): Promise<void>
}

/**
 * Connects a worker that drives the runs of a `temporalRuntime`. It rejects when the store or Temporal cannot be used.
 *
 * Each active run has a workflow, with the id `QUEUE/USER/RUN` or `QUEUE/RUN`. Its one activity drives the run until it
 * waits, so none of your code enters Temporal's sandbox. The workflow continues as new after 50 drives, and ends when no
 * timer is left. A run whose graph this worker lacks is left for another.
 *
 * @example
 * const worker = await temporalWorker({ graphs: [bot], store, temporal: { address: 'temporal.internal:7233' } })
 * await worker.run({ signal })
 */
export async function temporalWorker(options: TemporalWorkerOptions): Promise<TemporalWorker> {
  const { temporal, concurrency = 32, sweepMs = 10_000, ...runtimeOptions } = options
  const { store, clock = Date, onError = warn } = options
  requireSharedStore(store)
  if (!(Number.isInteger(concurrency) && concurrency >= 1 && sweepMs >= 1 && sweepMs < 2 ** 31)) {
    throw new CapstanError('INVALID_OPTION', 'concurrency and sweepMs must be whole numbers, at least 1.')
  }
  const runtime = createRuntime(runtimeOptions)
  await store.getRun('')
  const scheduler = await connect(temporal)
  let connection: NativeConnection | undefined

  async function close(): Promise<void> {
    await runtime.close()
    await Promise.all([scheduler.close(), connection?.close()])
  }

  try {
    const [sdk, { driveRun }] = await Promise.all([loadWorkerSdk(), import('./drive-run.ts')])
    const driver = { runtime, clock, onError }
    connection = await sdk.NativeConnection.connect(scheduler.settings).catch((error) => {
      throw toTemporalError(error, temporal)
    })
    const worker = await sdk.Worker.create({
      connection,
      namespace: scheduler.namespace,
      taskQueue: scheduler.taskQueue,
      workflowBundle: { code: await loadWorkflowBundle() },
      activities: { driveRun: (run: RunRef) => driveRun(driver, run) },
      maxConcurrentActivityTaskExecutions: concurrency,
      maxHeartbeatThrottleInterval: '2 seconds',
      // How long a workflow waits for the worker that last had it, which may be dead.
      stickyQueueScheduleToStartTimeout: '2 seconds',
    })
    return {
      async run({ signal } = {}) {
        const ended = new AbortController()
        const stop = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal
        const sweeping = Promise.all([
          sweep(driver, { wake: scheduler.wake, everyMs: sweepMs, signal: stop }),
          runtime.work({ signal: stop, dispatch: scheduler.wake, pollMs: Math.min(sweepMs, UPKEEP_MS) }),
        ])
        try {
          await worker.runUntil(sweeping)
        } finally {
          ended.abort()
          await sweeping
          await close()
        }
      },
    }
  } catch (error) {
    await close()
    throw error
  }
}

async function loadWorkerSdk(): Promise<typeof import('@temporalio/worker')> {
  const sdk = await import('@temporalio/worker')
  try {
    // By default the SDK takes over SIGINT and SIGTERM, and logs every change of state.
    sdk.Runtime.install({ shutdownSignals: [], logger: new sdk.DefaultLogger('WARN') })
  } catch (error) {
    // The program, or an earlier worker, has set the SDK up already.
    if (!(error instanceof sdk.IllegalStateError)) throw error
  }
  return sdk
}

function warn(error: unknown): void {
  const { code, message } = toErrorInfo(error)
  process.emitWarning(message, { code })
}
