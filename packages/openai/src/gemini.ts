import { checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, type ProviderOptions } from '@capstan/core/provider'
import { chatModel } from './chat/chat-model.ts'
import { GEMINI } from './vendors.ts'

/** Options of {@link gemini}. */
export interface GeminiOptions extends ProviderOptions {
  /** How hard the model thinks. */
  effort?: 'minimal' | 'low' | 'medium' | 'high'
}

/**
 * A Gemini model, through Google's Chat Completions endpoint. Reads `GEMINI_API_KEY` or else `GOOGLE_API_KEY`, and
 * `GEMINI_BASE_URL`. The default is `gemini-3.5-flash-lite`, with a context of 1,000,000 tokens.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model: gemini() })
 */
export function gemini(options: GeminiOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'effort'], { of: 'gemini()' })
  const { model = GEMINI.model, contextTokens = GEMINI.contextTokens, effort } = options
  return chatModel(GEMINI, { ...options, provider: 'gemini', model, contextTokens, body: { reasoning_effort: effort } })
}
