import { checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, type ProviderOptions } from '@capstan/core/provider'
import { messagesModel } from './messages-model.ts'
import { MINIMAX } from './vendors.ts'

/** Options of {@link minimax}. */
export interface MiniMaxOptions extends ProviderOptions {
  /** Default: what the model does by itself. */
  thinking?: boolean
}

/**
 * A MiniMax model, through its Messages endpoint. Reads `MINIMAX_API_KEY` and `MINIMAX_BASE_URL`. The default is
 * `MiniMax-M3`, with a context of 200,000 tokens and replies of up to 16,000.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model: minimax() })
 */
export function minimax(options: MiniMaxOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'thinking'], { of: 'minimax()' })
  return messagesModel('minimax', MINIMAX, options)
}
