import { CapstanError, createRuntime, type Runtime, type RuntimeOptions, type Store } from '@capstan/core'
import { connect, type TemporalConnectionOptions } from './connect.ts'

/** Options of {@link temporalRuntime}: those of `createRuntime`, and which Temporal to use. */
export interface TemporalRuntimeOptions extends Omit<RuntimeOptions, 'store' | 'dispatch'> {
  /** The store that the workers also use. */
  store: Store
  temporal: TemporalConnectionOptions
}

/**
 * A runtime that journals what it is asked and leaves the driving to `temporalWorker` processes. It rejects when
 * Temporal cannot be used. Later outages fail no call: the run is stored, and a worker's sweep finds it.
 *
 * @example
 * const api = await temporalRuntime({ graphs: [bot], store, temporal: { address: 'temporal.internal:7233' } })
 * await api.start(bot, {}, { user: 'ann' })
 */
export async function temporalRuntime({ temporal, ...options }: TemporalRuntimeOptions): Promise<Runtime> {
  requireSharedStore(options.store)
  const scheduler = await connect(temporal)
  try {
    const runtime = createRuntime({ ...options, dispatch: scheduler.wake })
    const { close } = runtime
    return Object.assign(runtime, { close: () => close().finally(scheduler.close) })
  } catch (error) {
    await scheduler.close()
    throw error
  }
}

export function requireSharedStore(store: Store | undefined): void {
  if (store?.durable) return
  throw new CapstanError('INVALID_OPTION', 'Temporal needs a store that every worker can reach.', {
    hint: 'Pass store: postgresStore(url).',
  })
}
