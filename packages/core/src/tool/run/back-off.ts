import { type Clock, systemClock } from '../../value/clock.ts'

/**
 * The wait after the `failures`-th failure in a row. It doubles each time, up to `maxMs`.
 *
 * @internal
 */
export function backOff(failures: number, firstMs: number, maxMs: number): number {
  return Math.min(firstMs * 2 ** Math.min(failures - 1, 64), maxMs)
}

/** A wait with up to half of it taken off at random, so that callers who failed together do not return together. */
export const jitter = (ms: number): number => ms * (1 - Math.random() / 2)

/** Waits, or throws the signal's reason as soon as it is aborted. */
export function delay(ms: number, signal?: AbortSignal, clock: Clock = systemClock): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    if (ms <= 0) return resolve()
    const onAbort = () => {
      cancel()
      reject(signal?.reason)
    }
    const cancel = clock.after(ms, () => {
      signal?.removeEventListener('abort', onAbort)
      resolve()
    })
    signal?.addEventListener('abort', onAbort, { once: true })
  })
}

/** The wait that a Retry-After header asks for, in seconds or as a date. */
export function retryAfterMs(header: string | null | undefined): number | undefined {
  const ms = /^[\d.]+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now()
  return ms > 0 ? ms : undefined
}
