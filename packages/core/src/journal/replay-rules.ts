import type { CallKind } from './event.ts'
import type { Call } from './state.ts'

/** Whether a node that starts again must make this call again: it may have changed the world, or asked a person. */
export const isGuarded = (kind: CallKind): boolean =>
  kind === 'write' || kind === 'action' || kind === 'batch' || kind === 'child' || kind === 'ask'

/** Whether a new call of this kind may start before every guarded call in the journal has been made again. */
export const isHarmless = (kind: CallKind): boolean => kind === 'read' || kind === 'now'

/**
 * The calls that the next attempt of a node gets back. Whatever may have changed the world is kept, with all that led
 * up to it, so that the node reaches it with the same arguments. After that, only finished steps and children are.
 */
export function keptOnRetry(calls: readonly Call[]): Call[] {
  const last = calls.findLastIndex((call) => hadEffect(call))
  return calls.filter((call, index) => {
    if (hadEffect(call)) return true
    if (index < last) return call.result !== undefined
    return call.result?.status === 'ok' && (call.kind === 'step' || call.kind === 'child')
  })
}

function hadEffect(call: Call): boolean {
  const status = call.asked?.resolution?.status
  return call.sent || status === 'answered' || status === 'rejected'
}
