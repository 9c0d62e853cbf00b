import { checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, type ProviderOptions } from '@capstan/core/provider'
import { chatModel } from './chat/chat-model.ts'
import { COMPATIBLE } from './vendors.ts'

/** Options of {@link openaiCompatible}. */
export interface OpenAICompatibleOptions extends ProviderOptions {
  model: string
  /** Up to the version, such as `http://127.0.0.1:8080/v1`. */
  baseURL: string
  /** Further fields for every request, such as `temperature`. */
  body?: Record<string, unknown>
}

/**
 * A model on any server that speaks Chat Completions. It takes no key from the environment. The context is taken to be
 * 128,000 tokens.
 *
 * @example
 * const local = openaiCompatible({ model: 'qwen3', baseURL: 'http://127.0.0.1:8080/v1', body: { temperature: 0 } })
 */
export function openaiCompatible(options: OpenAICompatibleOptions): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'body'], { of: 'openaiCompatible()' })
  return chatModel(COMPATIBLE, {
    ...options,
    provider: 'openai-compatible',
    contextTokens: options.contextTokens ?? COMPATIBLE.contextTokens,
  })
}
