import { CapstanError } from '../../errors/capstan-error.ts'
import type { Clock } from '../../value/clock.ts'
import { backOff, delay, jitter } from './back-off.ts'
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

/**
 * Runs `fn` again after a retryable `CapstanError`, a timeout or a network failure. Only for work that is safe to
 * repeat.
 *
 * @example
 * const reply = await retryCall(() => fetch('https://api.example.com'), { attempts: 4 })
 */
export async function retryCall<T>(
  fn: () => T | Promise<T>,
  options: CallRetryOptions & { signal?: AbortSignal; clock?: Clock } = {},
): Promise<T> {
  const { attempts = 3, initialDelayMs = 250, maxDelayMs = 10_000, signal, clock } = options
  for (let attempt = 1; ; attempt++) {
    try {
      return await fn()
    } catch (error) {
      const kind = classifyFailure(error)
      const askedMs = (error instanceof CapstanError && error.retryAfterMs) || 0
      const transient = kind === 'unavailable' || kind === 'cut-off'
      if (!transient || attempt >= attempts || askedMs > maxDelayMs || signal?.aborted) throw error
      await delay(Math.max(askedMs, jitter(backOff(attempt, initialDelayMs, maxDelayMs))), signal, clock)
    }
  }
}
