import type { CallKind } from './event.ts'
import type { Call } from './state.ts'

/** What names a call in the journal. `args` must be a copy that nobody changes. */
export interface CallSpec {
  kind: CallKind
  name: string
  args?: unknown
  /** Its place in a list of calls that are made together. */
  slot?: number
}

export const isWait = (kind: CallKind): boolean => kind === 'sleep' || kind === 'wait' || kind === 'receive'

/** Whether a call holds an action that will go on without a person. */
export function isOnItsWay({ kind, result, asked }: Call): boolean {
  const waitsForPerson = asked !== undefined && asked.resolution === undefined
  return (kind === 'action' || kind === 'batch') && !result && !waitsForPerson
}

/** Whether a node that starts again must make this call again: it may have changed the world, or asked a person. */
export const isGuarded = (kind: CallKind): boolean =>
  kind === 'write' || kind === 'action' || kind === 'batch' || kind === 'child' || kind === 'ask'

/** Whether a new call may start before every guarded one has been made again. One with a slot could take such a call's. */
export const isHarmless = ({ kind, slot }: CallSpec): boolean =>
  (kind === 'read' || kind === 'now') && slot === undefined
