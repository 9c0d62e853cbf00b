import { bounded } from '../journal/thread/conversation.ts'
import { textTokens, textTokensByDigit, toolTokens } from '../model/estimate-tokens.ts'
import type { Message } from '../model/model.ts'
import type { Agent } from './agent.ts'

/** The share of the room that one result may take, and the length up to which none is cut. */
const RESULT_SHARE = 0.5
const MIN_RESULT_CHARS = 1000

/** The tokens that a model's context has left beside the instructions and the tools, if its size is known. */
export function roomForMessages(agent: Agent, found: ReadonlySet<string>): number | undefined {
  const { contextTokens } = agent.model
  if (contextTokens === undefined) return undefined
  let room = contextTokens - textTokens(agent.instructions ?? '')
  for (const tool of agent.tools.shown(found)) room -= toolTokens(tool)
  return room
}

/** A tool's result, cut so that the model can read it in `room` tokens without a summary. Other messages stay whole. */
export function fitResult(message: Message, room: number): Message {
  if (message.role !== 'tool' || message.text.length <= MIN_RESULT_CHARS) return message
  const share = (room * RESULT_SHARE) / textTokensByDigit(message.text)
  if (share >= 1) return message
  return {
    ...message,
    text: bounded(message.text, Math.max(MIN_RESULT_CHARS, Math.floor(message.text.length * share))),
  }
}
