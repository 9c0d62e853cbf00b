import { CapstanError } from '../errors/capstan-error.ts'
import type { GenerateOptions, Model, ModelDelta, ModelReply, ModelRequest } from './model.ts'

/** The options that one attempt hands to its model. The signal is made when first read, as it costs microseconds. */
class AttemptOptions implements GenerateOptions {
  #controller: AbortController | undefined
  declare readonly signal: AbortSignal
  onDelta?: (delta: ModelDelta) => void
  onActivity?: () => void

  // An own, enumerable getter, so that a wrapping model can spread its options.
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: AttemptOptions) {
      this.#controller ??= new AbortController()
      return this.#controller.signal
    },
  }

  constructor() {
    Object.defineProperty(this, 'signal', AttemptOptions.#signal)
  }

  abort(reason: unknown): void {
    this.#controller ??= new AbortController()
    this.#controller.abort(reason)
  }
}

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
    const options = new AttemptOptions()
    let over = false
    let streamed = false
    const end = (): void => {
      over = true
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
    }
    const fail = (error: unknown): void => {
      if (over) return
      end()
      reject(error)
      options.abort(error)
      if (streamed && !signal?.aborted) onDelta?.({ type: 'reset' })
    }
    const cancel = (): void => fail(signal?.reason)
    const timer = setTimeout(() => fail(timedOut(model, timeoutMs)), Math.min(timeoutMs, 2 ** 31 - 1))
    signal?.addEventListener('abort', cancel)
    options.onActivity = () => {
      if (over) return
      timer.refresh()
      onActivity?.()
    }
    options.onDelta = (delta) => {
      if (over) return
      timer.refresh()
      streamed = delta.type !== 'reset'
      onDelta?.(delta)
    }
    try {
      Promise.resolve(model.generate(request, options)).then((reply) => {
        end()
        resolve(reply)
      }, fail)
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
