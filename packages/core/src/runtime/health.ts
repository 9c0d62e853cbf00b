import { type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import { refuseSealed } from '../store/seal.ts'
import type { Store } from '../store/store.ts'
import { withTimeout } from '../tool/run/with-timeout.ts'
import type { Host } from './host.ts'

const PROBE = 'store/probe'
const PROBE_TIMEOUT_MS = 5000
const STALLED_MS = 30_000

/** Whether this process can do its job now. */
export interface Health {
  ok: boolean
  store: 'ok' | 'failing'
  /** This process's own `work` loop. It is `stalled` when no pass has succeeded for 30 seconds. */
  worker: 'ok' | 'stalled' | 'none'
  /** What the store said. */
  error?: ErrorInfo
}

/** Returns the health check. Calls that overlap share one write, so a public route cannot pile them up. */
export function createHealth({ services, supervisor, pulses }: Host): () => Promise<Health> {
  let probing: Promise<void> | undefined

  function probeOnce(): Promise<void> {
    probing ??= probe(services.store).finally(() => {
      probing = undefined
    })
    return probing
  }

  return async () => {
    const limit = { timeoutMs: PROBE_TIMEOUT_MS, name: 'The store' }
    const error = supervisor.isClosed()
      ? { code: 'RUNTIME_CLOSED', message: 'This runtime is closed.' }
      : await withTimeout(probeOnce, limit).then(() => undefined, toErrorInfo)
    const isStalled = [...pulses].some(({ at, pollMs }) => performance.now() - at > STALLED_MS + pollMs)
    const worker = isStalled ? 'stalled' : pulses.size > 0 ? 'ok' : 'none'
    return { ok: !error && !isStalled, store: error ? 'failing' : 'ok', worker, ...(error && { error }) }
  }
}

/** A full disk still reads, so this writes. It leaves nothing behind. */
async function probe(store: Store): Promise<void> {
  await refuseSealed(store)
  await store.commit({ appends: [{ journal: PROBE, entries: ['.'] }], remove: [PROBE] })
}
