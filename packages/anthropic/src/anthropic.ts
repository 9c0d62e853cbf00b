import { checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, type ProviderOptions } from '@capstan/core/provider'
import { messagesModel } from './messages-model.ts'
import { ANTHROPIC } from './vendors.ts'

/** Options of {@link anthropic}. */
export interface AnthropicOptions extends ProviderOptions {
  /** `true` is adaptive thinking; a budget is for Claude 4.6 and older. Default: what the model does by itself. */
  thinking?: boolean | { budgetTokens: number }
  /** How hard the model works. */
  effort?: 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  /** How long the prompt stays cached, or `false` for no caching. Default `'5m'`. */
  cache?: '5m' | '1h' | false
}

/**
 * A Claude model, through the Messages API, with prompt caching. Reads `ANTHROPIC_API_KEY` and `ANTHROPIC_BASE_URL`. The
 * default is `claude-haiku-5-5`, with a context of 200,000 tokens and replies of up to 16,000.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model: anthropic({ cache: '1h' }) })
 */
export function anthropic(options: AnthropicOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'thinking', 'effort', 'cache'], { of: 'anthropic()' })
  return messagesModel('anthropic', ANTHROPIC, options)
}
