import { CapstanError } from '../errors/capstan-error.ts'
import { checkNumbers } from '../errors/check-numbers.ts'
import { checkOptions } from '../errors/check-options.ts'
import { backOff, delay, jitter } from '../tool/run/back-off.ts'
import { attempt } from './attempt.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest } from './model.ts'
import { recoverCall } from './printed-call.ts'

/** Options of {@link withRetry}. */
export interface ModelRetryOptions {
  /** Attempts in all, the first included. Default 5. */
  attempts?: number
  /** The first wait, which then doubles, with jitter. Default 500. */
  initialDelayMs?: number
  /** The longest wait, also when Retry-After asks for more. Default 60,000, which outlasts a quota per minute. */
  maxDelayMs?: number
  /** How long an attempt may stay silent. Default: the model's own `timeoutMs`, or 120,000. */
  timeoutMs?: number
  /** Called before each wait. `attempt` is the one that failed, from 1. */
  onRetry?(retry: { model: Model; attempt: number; delayMs: number; error: CapstanError }): void
}

/** Marks a model that retries by itself, and holds the way to give it other options. */
export const retrying = Symbol.for('capstan.model.retrying')

/** A model that {@link withRetry} leaves alone. */
export type RetryingModel = Model & { [retrying]?: (options: ModelRetryOptions) => Model }

const LEAST = { attempts: 1, initialDelayMs: 0, maxDelayMs: 0, timeoutMs: 1 }
const RETRYABLE_CODES = new Set(['MODEL_RATE_LIMITED', 'MODEL_UNAVAILABLE', 'MODEL_TIMEOUT'])

/**
 * Makes a model dependable: it times out a silent attempt, retries outages and rate limits (never a bad key or
 * request), and turns a reply that is nothing but a printed tool call into that call. Agents apply it by default. There
 * is only ever one layer: wrapping again changes the options that are given, and keeps the others.
 *
 * @example
 * const patient = withRetry(model, { attempts: 8 })
 */
export function withRetry(model: Model, options?: ModelRetryOptions): Model {
  const rewrap = (model as RetryingModel)[retrying]
  if (rewrap) return options ? rewrap(options) : model
  const { attempts = 5, initialDelayMs = 500, maxDelayMs = 60_000, onRetry } = options ?? {}
  const timeoutMs = options?.timeoutMs ?? model.timeoutMs ?? 120_000
  checkOptions(options ?? {}, [...Object.keys(LEAST), 'onRetry'], { of: 'withRetry' })
  checkNumbers({ ...options, timeoutMs }, LEAST, 'withRetry')

  async function generate(request: ModelRequest, given: GenerateOptions = {}): Promise<ModelReply> {
    for (let made = 1; ; made++) {
      try {
        const answered = await attempt(model, request, given, timeoutMs)
        const reply = model.cost && answered.usage.usd === undefined ? await priced(model, answered) : answered
        const recovered = recoverCall(reply, request)
        if (recovered) given.onDelta?.({ type: 'reset' })
        return recovered ?? reply
      } catch (error) {
        given.signal?.throwIfAborted()
        if (made >= attempts || !isRetryable(error)) throw error
        const ownMs = jitter(backOff(made, initialDelayMs, maxDelayMs))
        const delayMs = Math.min(maxDelayMs, Math.max(ownMs, error.retryAfterMs ?? 0))
        onRetry?.({ model, attempt: made, delayMs, error })
        await delay(delayMs, given.signal)
      }
    }
  }

  const wrapped: RetryingModel = {
    provider: model.provider,
    id: model.id,
    contextTokens: model.contextTokens,
    cost: model.cost?.bind(model),
    generate,
    [retrying]: (changes) => withRetry(model, { ...options, ...changes }),
  }
  return wrapped
}

async function priced(model: Model, reply: ModelReply): Promise<ModelReply> {
  const usd = await model.cost?.(reply.usage)
  return usd === undefined ? reply : { ...reply, usage: { ...reply.usage, usd } }
}

function isRetryable(error: unknown): error is CapstanError {
  return error instanceof CapstanError && (error.retryable || RETRYABLE_CODES.has(error.code))
}
