import { CapstanError, checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, estimateTokens, type ProviderOptions, providerModel, toWire } from '@capstan/core/provider'
import { readChat } from './read-chat.ts'
import { type ChatSettings, chatRequest } from './request.ts'
import { ollamaServer } from './server.ts'

/** Options of {@link ollama}. */
export interface OllamaOptions extends ProviderOptions, ChatSettings {
  /** The context that Ollama is told to allocate. Default 16,384. */
  contextTokens?: number
}

/**
 * A model on an Ollama server, through its native API. A prompt that does not fit `contextTokens` is refused with
 * `MODEL_CONTEXT_OVERFLOW`, where Ollama by itself would silently drop a part of it. Reads `OLLAMA_HOST`, and
 * `OLLAMA_API_KEY` for ollama.com. The default is `qwen3`.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model: ollama({ model: 'qwen3', contextTokens: 32_768 }) })
 */
export function ollama(options: OllamaOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'think', 'temperature', 'seed', 'keepAlive'], { of: 'ollama()' })
  // Loading a model and reading a long prompt can take minutes on a CPU. Node's fetch gives up after five.
  const { model = 'qwen3', contextTokens = 16_384, timeoutMs = 300_000 } = options
  const server = ollamaServer(options)
  return providerModel({
    ...options,
    provider: 'ollama',
    id: model,
    contextTokens,
    timeoutMs,
    endpoint: server.endpoint,
    async send(request, given, name) {
      const tokens = estimateTokens(request)
      if (tokens > contextTokens) {
        const message = `The prompt is about ${tokens} tokens, and ${name} has room for ${contextTokens}.`
        throw new CapstanError('MODEL_CONTEXT_OVERFLOW', message, { hint: 'Raise contextTokens, or send less.' })
      }
      const wire = toWire(request, name)
      const body = chatRequest(request, wire, { ...options, model, contextTokens })
      return server.use(model, given.signal, async (client) => readChat(await client.chat(body), wire, given))
    },
  })
}
