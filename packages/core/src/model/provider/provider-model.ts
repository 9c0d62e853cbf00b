import { CapstanError } from '../../errors/capstan-error.ts'
import { estimateTokens, messageTokens } from '../estimate-tokens.ts'
import { mendCall } from '../mend-call.ts'
import type { GenerateOptions, Model, ModelReply, ModelRequest } from '../model.ts'
import type { Endpoint, ProviderOptions } from './endpoint.ts'
import { toModelError } from './model-error.ts'
import { statedCost } from './price.ts'
import { sortThinking } from './think-tags.ts'

/** What {@link providerModel} makes a model from. */
export interface ProviderModelOptions
  extends Pick<ProviderOptions, 'contextTokens' | 'maxOutputTokens' | 'timeoutMs' | 'price'> {
  provider: string
  id: string
  endpoint: Endpoint
  /** The cost by the list price, for when no `price` is given. */
  cost?: Model['cost']
  /** Makes one request. `name` is `provider/id`. It may throw its SDK's errors as they are. */
  send(request: ModelRequest, options: GenerateOptions, name: string): Promise<ModelReply>
}

/**
 * A `Model` around one vendor's request: checks the key, maps errors, absorbs harmless slips and prices the reply.
 *
 * @example
 * declare const send: (request: ModelRequest) => Promise<ModelReply>
 *
 * const endpoint = resolveEndpoint({ name: 'acme', urls: ['https://api.example.com'] }, {})
 * const acme = providerModel({ provider: 'acme', id: 'acme-1', endpoint, send })
 */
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
  const cost = options.price ? statedCost(options.price) : options.cost
  return {
    provider,
    id,
    contextTokens,
    timeoutMs,
    cost,
    async generate(request, given = {}) {
      const limited = { ...request, maxOutputTokens: request.maxOutputTokens ?? maxOutputTokens }
      const { onDelta, finish } = sortThinking(given.onDelta)
      const reply = finish(
        await callEndpoint(name, endpoint, given.signal, () => send(limited, { ...given, onDelta }, name)),
      )
      const counted = reply.usage.inputTokens > 0 ? reply.usage : estimateUsage(request, reply)
      const usd = counted.usd ?? (await cost?.(counted))
      const usage = usd === undefined ? counted : { ...counted, usd }
      return { ...reply, calls: reply.calls.map((call) => mendCall(call, request)), usage, model: name }
    },
  }
}

/** Some gateways count nothing, and a limit on tokens or dollars would then never be reached. */
function estimateUsage(request: ModelRequest, reply: ModelReply): ModelReply['usage'] {
  const outputTokens = reply.usage.outputTokens || messageTokens({ role: 'assistant', ...reply })
  return { ...reply.usage, inputTokens: estimateTokens(request), outputTokens }
}

/**
 * Runs one SDK call. It throws the signal's reason after a cancel, and otherwise only a `MODEL_*` error.
 *
 * @internal
 */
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
