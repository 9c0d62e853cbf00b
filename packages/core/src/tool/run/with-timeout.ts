import { CapstanError } from '../../errors/capstan-error.ts'
import { type Clock, systemClock } from '../../value/clock.ts'
import { LazySignal } from './lazy-signal.ts'

/** Options of {@link withTimeout}. */
export interface TimeoutOptions {
  /** `Infinity` sets no limit. */
  timeoutMs: number
  /** Names the work in the error. */
  name?: string
  signal?: AbortSignal
  clock?: Clock
}

/**
 * Runs `fn`, and rejects with `TOOL_TIMEOUT` when time is up, or with the reason of `signal` when that is aborted,
 * whether or not `fn` heeds its own signal. Work that ends at once costs no timer, listener or signal.
 *
 * @example
 * const reply = await withTimeout((attempt) => fetch('https://api.example.com', attempt), { timeoutMs: 5000 })
 */
export function withTimeout<T>(
  fn: (attempt: { readonly signal: AbortSignal }) => T | PromiseLike<T>,
  options: TimeoutOptions,
): Promise<T> {
  const { timeoutMs, name = 'The call', signal, clock = systemClock } = options
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const attempt = new LazySignal()
    const result = fn(attempt)
    if (typeof (result as PromiseLike<T> | undefined)?.then !== 'function') return resolve(result)
    let ended = false
    let disarm: (() => void) | undefined
    function end<Value>(settle: (value: Value) => void, value: Value): void {
      ended = true
      disarm?.()
      settle(value)
    }
    function stop(reason: unknown): void {
      end(reject, reason)
      LazySignal.abort(attempt, reason)
    }
    Promise.resolve(result).then(
      (value) => end(resolve, value),
      (error) => end(reject, error),
    )
    Promise.resolve().then(() => {
      if (ended) return
      const onAbort = () => stop(signal?.reason)
      if (signal?.aborted) return onAbort()
      const onTimeout = () =>
        stop(new CapstanError('TOOL_TIMEOUT', `${name} did not finish within ${timeoutMs} ms.`, { retryable: true }))
      const cancelTimer = Number.isFinite(timeoutMs) ? clock.after(timeoutMs, onTimeout) : undefined
      signal?.addEventListener('abort', onAbort)
      disarm = () => {
        cancelTimer?.()
        signal?.removeEventListener('abort', onAbort)
      }
    })
  })
}
