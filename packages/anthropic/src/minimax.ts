import { checkOptions, type Model } from '@capstan/core'
import { COMMON_OPTIONS, type ProviderOptions } from '@capstan/core/provider'
import { messagesModel } from './messages-model.ts'
import { MINIMAX } from './vendors.ts'

/** Options of {@link minimax}. */
export interface MiniMaxOptions extends ProviderOptions {
  /** Default: what the model does by itself. */
  thinking?: boolean
}

/** A MiniMax model, through its Messages endpoint. Reads `MINIMAX_API_KEY`. */
export function minimax(options: MiniMaxOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'thinking'], { of: 'minimax()' })
  return messagesModel('minimax', MINIMAX, options)
}
