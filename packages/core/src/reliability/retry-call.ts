import type { IBackoff } from 'cockatiel'
import { CapstanError } from '../errors/capstan-error.ts'
import { type Clock, systemClock } from '../value/clock.ts'
import { classifyFailure } from './classify-failure.ts'

/** How often and how patiently to try again. */
export interface CallRetryOptions {
  /** All attempts, the first included. Default 3. */
  attempts?: number
  /** The first wait. It doubles each time, and up to half of it is taken off at random. Default 250. */
  initialDelayMs?: number
  /** The longest wait. A service that asks for a longer one is not tried again. Default 10 seconds. */
  maxDelayMs?: number
}

/** Runs `fn` again after a retryable `CapstanError`, a timeout or a network failure. Only for work that is safe to repeat. */
export async function retryCall<T>(
  fn: () => T | Promise<T>,
  options: CallRetryOptions & { signal?: AbortSignal; clock?: Clock } = {},
): Promise<T> {
  const { attempts = 3, initialDelayMs = 250, maxDelayMs = 10_000, signal, clock = systemClock } = options
  let backoff: IBackoff<unknown> | undefined
  for (let attempt = 1; ; attempt++) {
    try {
      return await fn()
    } catch (error) {
      const kind = classifyFailure(error)
      const askedMs = (error instanceof CapstanError && error.retryAfterMs) || 0
      const transient = kind === 'unavailable' || kind === 'cut-off'
      if (!transient || attempt >= attempts || askedMs > maxDelayMs || signal?.aborted) throw error
      const { ExponentialBackoff, halfJitterGenerator: generator } = await import('cockatiel')
      backoff =
        backoff?.next(undefined) ??
        new ExponentialBackoff({ generator, initialDelay: initialDelayMs, maxDelay: maxDelayMs }).next()
      await wait(Math.max(askedMs, backoff.duration), clock, signal)
    }
  }
}

function wait(ms: number, clock: Clock, signal: AbortSignal | undefined): Promise<void> {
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
