import { CapstanError, toErrorInfo } from '../../errors/capstan-error.ts'
import { type Clock, systemClock } from '../../value/clock.ts'
import { classifyFailure } from './classify-failure.ts'

/** When a circuit opens, and for how long. */
export interface BreakerOptions {
  /** Failed calls in a row that open it. Default 3. */
  failures?: number
  /** How long it stays open before one call is let through. Default 30 seconds. */
  cooldownMs?: number
}

/** Runs `fn` unless its circuit is open. Each `name` has a circuit for each `user`. An aborted call counts for nothing. */
export type CircuitBreaker = <T>(
  call: { name: string; user?: string; signal?: AbortSignal },
  fn: () => T | Promise<T>,
) => Promise<T>

interface Circuit {
  failures: number
  lastError: string
  retryAt: number
  probing: boolean
  /** Its last failure was an outage, and not a bug. */
  isPassing: boolean
}

const MAX_CIRCUITS = 10_000

/**
 * Stops calling what keeps failing, and throws `CIRCUIT_OPEN` with the reason. A deliberate refusal is not a failure.
 *
 * @example
 * const guard = circuitBreaker({ failures: 5 })
 * const reply = await guard({ name: 'acme' }, () => fetch('https://api.example.com'))
 */
export function circuitBreaker(options: BreakerOptions & { clock?: Clock } = {}): CircuitBreaker {
  const { failures: threshold = 3, cooldownMs = 30_000, clock = systemClock } = options
  // Only circuits whose last call failed are held.
  const circuits = new Map<string, Circuit>()

  function recordFailure(key: string, error: unknown): void {
    const failures = (circuits.get(key)?.failures ?? 0) + 1
    const lastError = toErrorInfo(error).message.slice(0, 300)
    const isPassing = classifyFailure(error) !== 'unexpected'
    circuits.delete(key)
    circuits.set(key, { failures, lastError, retryAt: clock.now() + cooldownMs, probing: false, isPassing })
    if (circuits.size > MAX_CIRCUITS) circuits.delete(circuits.keys().next().value as string)
  }

  return async (call, fn) => {
    const circuit = circuits.size > 0 ? circuits.get(keyOf(call)) : undefined
    if (circuit && circuit.failures >= threshold) {
      const retryAfterMs = Math.max(0, circuit.retryAt - clock.now())
      if (retryAfterMs > 0 || circuit.probing) {
        const message = `${call.name} was not called: it failed ${circuit.failures} times in a row (last: ${circuit.lastError}).`
        const hint = `It can be tried again in ${Math.ceil(retryAfterMs / 1000) || 1} s. Until then, use another tool or say that it is unavailable.`
        throw new CapstanError('CIRCUIT_OPEN', message, { hint, retryAfterMs, retryable: circuit.isPassing })
      }
      circuit.probing = true
    }
    try {
      const value = await fn()
      if (circuits.size > 0) circuits.delete(keyOf(call))
      return value
    } catch (error) {
      if (circuit) circuit.probing = false
      if (call.signal?.aborted) throw error
      if (classifyFailure(error) === 'refused') circuits.delete(keyOf(call))
      else recordFailure(keyOf(call), error)
      throw error
    }
  }
}

const keyOf = ({ name, user }: { name: string; user?: string }) => JSON.stringify([name, user])
