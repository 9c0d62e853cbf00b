import { CapstanError } from '../errors/capstan-error.ts'
import { LazySignal } from '../tool/run/lazy-signal.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest } from './model.ts'

const MAX_REPLY_CHARS = 2_000_000

/**
 * Asks a model once. It ends on a cancel, an endless reply or `timeoutMs` of silence, even if the model ignores its signal.
 * When it fails, the deltas that it passed on are withdrawn and later ones are dropped.
 */
export function attempt(
  model: Model,
  request: ModelRequest,
  { signal, onDelta, onActivity }: GenerateOptions,
  timeoutMs: number,
): Promise<ModelReply> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const options: LazySignal & GenerateOptions = new LazySignal()
    let over = false
    let streamed = false
    let size = 0
    let timer: NodeJS.Timeout | undefined
    const end = (): void => {
      over = true
      if (!timer) return
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
    }
    const fail = (error: unknown): void => {
      if (over) return
      end()
      reject(error)
      LazySignal.abort(options, error)
      if (streamed && !signal?.aborted) onDelta?.({ type: 'reset' })
    }
    const cancel = (): void => fail(signal?.reason)
    const arm = (): void => {
      if (signal?.aborted) cancel()
      if (over) return
      timer = setTimeout(() => fail(timedOut(model, timeoutMs)), Math.min(timeoutMs, 2 ** 31 - 1))
      signal?.addEventListener('abort', cancel)
    }
    const isAlive = (length: number): boolean => {
      size += length
      if (size > MAX_REPLY_CHARS) fail(tooLong('2,000,000 characters'))
      if (!over) timer?.refresh()
      return !over
    }
    options.onActivity = (length = 0) => {
      if (isAlive(length)) onActivity?.()
    }
    options.onDelta = (delta) => {
      if (!isAlive(delta.type === 'reset' ? 0 : delta.text.length)) return
      streamed = delta.type !== 'reset'
      onDelta?.(delta)
    }
    try {
      Promise.resolve(model.generate(request, options)).then((reply) => {
        end()
        resolve(reply)
      }, fail)
      // A model that has its reply ready, as a cache does, needs no timer or listener.
      Promise.resolve().then(arm)
    } catch (error) {
      fail(error)
    }
  })
}

function timedOut({ provider, id }: Model, timeoutMs: number): CapstanError {
  return new CapstanError('MODEL_TIMEOUT', `${provider}/${id} sent nothing for ${timeoutMs / 1000} s.`, {
    hint: 'Try again, or give the model a longer timeoutMs.',
    retryable: true,
  })
}

/** The error for a reply that does not end. */
export function tooLong(limit: string): CapstanError {
  return new CapstanError('MODEL_BAD_REPLY', `The model's reply passed the limit of ${limit}.`, {
    hint: 'It may be stuck in a loop: set maxOutputTokens, or try another model.',
  })
}
