import { CapstanError } from '../errors/capstan-error.ts'
import { LazySignal } from '../reliability/lazy-signal.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest } from './model.ts'

/**
 * Asks a model once. It ends on a cancel, or after `timeoutMs` of silence, even if the model ignores its signal.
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
    options.onActivity = () => {
      if (over) return
      timer?.refresh()
      onActivity?.()
    }
    options.onDelta = (delta) => {
      if (over) return
      timer?.refresh()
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
