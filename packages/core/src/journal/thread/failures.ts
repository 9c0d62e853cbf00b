import type { Message } from '../../model/model.ts'
import { canonical } from '../../value/codec.ts'
import type { Conversation } from '../state.ts'

/** A call that keeps failing in the same way. */
export interface Failure {
  name: string
  /** What kind of failure it is, such as `Error UNKNOWN_SYMBOL`. */
  kind: string
  text: string
  /** In how many turns, since it last worked or failed differently. */
  times: number
  turn: number
}

/** Counts a result towards the stop on a repeated failing call. While nothing has failed, it costs nothing. */
export function noteResult(
  conversation: Conversation,
  args: unknown,
  result: Extract<Message, { role: 'tool' }>,
): void {
  const { name, text, isError } = result
  if (!isError && !conversation.failures?.size) return
  conversation.failures ??= new Map()
  const { failures, turns: turn, mostFailed } = conversation
  const key = `${name} ${canonical(args)}`
  if (!isError) return void failures.delete(key)
  const kind = text.slice(0, text.indexOf(':'))
  const last = failures.get(key)
  const times = last?.kind === kind ? last.times + Number(last.turn !== turn) : 1
  const failure = { name, kind, text: text.slice(0, 500), times, turn }
  failures.set(key, failure)
  if (times > (mostFailed?.times ?? 0)) conversation.mostFailed = failure
}
