export type { TemporalConnectionOptions } from './connect.ts'
export { type TemporalRuntimeOptions, temporalRuntime } from './temporal-runtime.ts'
export { type TemporalWorker, type TemporalWorkerOptions, temporalWorker } from './temporal-worker.ts'
