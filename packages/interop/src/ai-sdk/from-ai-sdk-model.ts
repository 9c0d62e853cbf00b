import { CapstanError, checkOptions, type Model, toErrorInfo } from '@capstan/core'
import { type Endpoint, providerModel, toModelError, toWire } from '@capstan/core/provider'
import { AISDKError, APICallError, type JSONSchema7, type LanguageModel, LoadAPIKeyError } from 'ai'
import { hideKeys } from './hide-keys.ts'
import { type CallSettings, type ModelV4, toPrompt } from './prompt.ts'
import { readStream } from './read-stream.ts'

/** Options of {@link fromAiSdkModel}. Those beside the first two are passed to the model with each request. */
interface AiSdkModelOptions
  extends Pick<CallSettings, 'maxOutputTokens' | 'temperature' | 'topP' | 'reasoning' | 'providerOptions' | 'headers'> {
  /** The size of its context window, so that a long thread is summarised in time. */
  contextTokens?: number
  /** Time allowed for one attempt. */
  timeoutMs?: number
}

const GATEWAY_URL = 'https://ai-gateway.vercel.sh'
const SETTINGS = ['temperature', 'topP', 'reasoning', 'providerOptions', 'headers']
const OPTIONS = ['contextTokens', 'timeoutMs', 'maxOutputTokens', ...SETTINGS]

// The provider holds the URL and the key.
const endpoint: Endpoint = {
  baseURL: '',
  apiKey: undefined,
  own: true,
  keyHint: 'Check the key given to its AI SDK provider.',
  checkKey() {},
}

/**
 * An AI SDK language model as a `Model`. It is called directly, so the SDK's retries and call repair play no part.
 *
 * @example
 * const { gateway } = await import('ai')
 * const agent = defineAgent({ name: 'helper', model: fromAiSdkModel(gateway('openai/gpt-5')) })
 */
export function fromAiSdkModel(
  model: Extract<LanguageModel, { specificationVersion: 'v3' | 'v4' }>,
  options: AiSdkModelOptions = {},
): Model {
  checkOptions(options, OPTIONS, { of: 'fromAiSdkModel' })
  const { contextTokens, timeoutMs, maxOutputTokens, ...settings } = options
  if (!['v3', 'v4'].includes(model?.specificationVersion)) {
    throw new CapstanError('INVALID_OPTION', 'fromAiSdkModel takes a model object of specification v3 or v4.', {
      hint: "Pass what a provider for AI SDK 6 or 7 returns. For a model's name, pass gateway(name).",
    })
  }
  return providerModel({
    provider: model.provider,
    id: model.modelId,
    contextTokens,
    timeoutMs,
    maxOutputTokens,
    endpoint,
    async send(request, given, name) {
      const wire = toWire(request, name)
      const tools = wire.tools.map(({ name, description, inputSchema }) => ({
        type: 'function' as const,
        name,
        description,
        inputSchema: inputSchema as JSONSchema7,
      }))
      try {
        const { stream } = await (model as ModelV4).doStream({
          ...settings,
          prompt: toPrompt(wire),
          ...(tools.length > 0 && { tools, toolChoice: { type: 'auto' } }),
          maxOutputTokens: request.maxOutputTokens,
          abortSignal: given.signal,
        })
        return await readStream(stream, wire, given)
      } catch (error) {
        await hideKeys(model, settings.headers)
        throw translate(error, name)
      }
    },
  })
}

function translate(error: unknown, name: string): CapstanError {
  const { statusCode: status, cause } = (error ?? {}) as { statusCode?: unknown; cause?: unknown }
  // The gateway's errors have a status of their own, and the request that failed as their cause.
  const failed = [error, cause].find(APICallError.isInstance)
  const url = failed && URL.canParse(failed.url) ? failed.url : undefined
  if (url || (typeof status === 'number' && status < 500)) {
    const failure = { status, message: (error as Error).message, headers: new Headers(failed?.responseHeaders) }
    return toModelError(failure, name, { ...endpoint, baseURL: url ?? GATEWAY_URL })
  }
  const message = `${name} failed: ${toErrorInfo(error).message}`
  if (LoadAPIKeyError.isInstance(error)) return new CapstanError('MODEL_AUTH', message, { hint: endpoint.keyHint })
  // What is left of the SDK's own errors, such as an unsupported setting, would only come again.
  const refused = AISDKError.isInstance(error) && !('isRetryable' in error && error.isRetryable)
  return new CapstanError(refused ? 'MODEL_BAD_REQUEST' : 'MODEL_UNAVAILABLE', message, { retryable: !refused })
}
