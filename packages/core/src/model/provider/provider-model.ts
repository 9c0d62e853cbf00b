import { CapstanError } from '../../errors/capstan-error.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest } from '../model.ts'
import type { Endpoint, ProviderOptions } from './endpoint.ts'
import { toModelError } from './model-error.ts'

/** What {@link providerModel} makes a model from. */
export interface ProviderModelOptions extends Pick<ProviderOptions, 'contextTokens' | 'maxOutputTokens' | 'timeoutMs'> {
  provider: string
  id: string
  endpoint: Endpoint
  /** Makes one request. `name` is `provider/id`. It may throw its SDK's errors as they are. */
  send(request: ModelRequest, options: GenerateOptions, name: string): Promise<ModelReply>
}

/** A `Model` around one vendor's request: checks the key, maps errors to their codes and signs the reply. */
export function providerModel(options: ProviderModelOptions): Model {
  const { provider, id, endpoint, send, contextTokens, maxOutputTokens, timeoutMs } = options
  if (typeof id !== 'string' || id === '') {
    throw new CapstanError('INVALID_OPTION', `${provider} needs the name of a model.`, { hint: 'Pass it as model.' })
  }
  for (const [option, value] of Object.entries({ contextTokens, maxOutputTokens, timeoutMs })) {
    if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      throw new CapstanError('INVALID_OPTION', `${option} must be a whole number above zero, not ${value}.`)
    }
  }
  const name = `${provider}/${id}`
  return {
    provider,
    id,
    contextTokens,
    timeoutMs,
    async generate(request, given = {}) {
      const limited = { ...request, maxOutputTokens: request.maxOutputTokens ?? maxOutputTokens }
      const reply = await callEndpoint(name, endpoint, given.signal, () => send(limited, given, name))
      return { ...reply, model: name }
    },
  }
}

/** Runs one SDK call. It throws the signal's reason after a cancel, and otherwise only a `MODEL_*` error. */
export async function callEndpoint<Result>(
  name: string,
  endpoint: Endpoint,
  signal: AbortSignal | undefined,
  call: () => Promise<Result>,
): Promise<Result> {
  try {
    signal?.throwIfAborted()
    endpoint.checkKey()
    return await call()
  } catch (error) {
    signal?.throwIfAborted()
    throw toModelError(error, name, endpoint)
  }
}
