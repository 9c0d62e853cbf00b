import type { TimedEntry } from './event.ts'
import { type Call, type Letter, markSent, type RunState } from './state.ts'

/** What a `receive` call journals: the message that it got, or null on a timeout. */
export type Receipt = Pick<Letter, 'key' | 'data'> | null

const REACTIONS = /^(call\.started|data\.|node\.|branch\.)/

/** The open `ctx.receive` calls for a name. */
export function listeners({ calls }: RunState, name: string): Call[] {
  return [...calls.values()].filter((call) => call.kind === 'receive' && call.name === name && !call.result)
}

/** Whether a call's node has heard another result and gone on to something new, as it does when the call loses a race. */
const isOvertaken = ({ id, frame, branch }: Call): boolean => id < (frame.branches?.get(branch)?.wentOn ?? 0)

/** The oldest message that is a listener's to take. */
export function nextFor(state: RunState, call: Call): Letter | undefined {
  const letter = state.inbox.find(({ name }) => name === call.name)
  if (!letter || !isOvertaken(call)) return letter
  return listeners(state, call.name).every(isOvertaken) ? letter : undefined
}

/** Nobody may be awaiting an overtaken call, so it takes its message only if its node then does something. */
export function noteReceipt(state: RunState, call: Call): void {
  if (isOvertaken(call)) state.offered = call
  else take(state, call)
}

export function noteReaction(state: RunState, offered: Call, entry: TimedEntry): void {
  const isOfItsNode = entry.parent === offered.frame.call?.id && entry.branch === offered.branch
  const isReaction = isOfItsNode && REACTIONS.test(entry.type)
  const isUnheard = entry.type === 'run.waiting' || (isOfItsNode && entry.type === 'call.finished')
  if (isReaction) take(state, offered)
  if (isReaction || isUnheard) state.offered = undefined
}

export function discard(state: RunState, key: string): void {
  state.inbox = state.inbox.filter((letter) => letter.key !== key)
}

function take(state: RunState, call: Call): void {
  const receipt = call.result?.status === 'ok' ? (call.result.output as Receipt) : null
  if (!receipt) return
  discard(state, receipt.key)
  call.tookMessage = true
  // A child that started over would have lost the message.
  markSent(call.frame.call)
}
