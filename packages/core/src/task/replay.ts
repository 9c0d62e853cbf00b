import { type CallSpec, isGuarded } from '../journal/replay-rules.ts'
import type { Call } from '../journal/state.ts'
import { canonical } from '../value/codec.ts'
import type { Drive } from './drive.ts'

/** What the journal already holds for a task that starts again. */
export interface Replay {
  /** The journaled call that a new one repeats, if any. Each is claimed once. */
  claim(spec: CallSpec): Call | undefined
  /** The first unclaimed call that the node must make again. */
  owed(): Call | undefined
  /** Results go back one a tick, earliest first, so that a node sees them in the order it saw them before. */
  handBack(call: Call, deliver: () => void): void
  isHandingBack(): boolean
}

const keyOf = ({ kind, name, slot, args }: CallSpec): string => `${kind} ${slot} ${name} ${canonical(args)}`

export function createReplay(calls: readonly Call[], { waiters }: Drive): Replay {
  const unclaimed = Map.groupBy(calls, keyOf)
  const owed = new Set(calls.filter(({ kind }) => isGuarded(kind)))
  const ready: { order: number; deliver(): void }[] = []
  let release: (() => void) | undefined

  /** A sleep or a timeout with random jitter asks for another length each time, and must still end. */
  function claimByName({ kind, name }: CallSpec): Call | undefined {
    if (kind !== 'sleep' && kind !== 'receive') return undefined
    for (const list of unclaimed.values()) if (list[0]?.kind === kind && list[0].name === name) return list.shift()
    return undefined
  }

  function deliverNext(): void {
    const first = ready.sort((a, b) => b.order - a.order).pop()
    if (first) {
      first.deliver()
      setImmediate(deliverNext)
      return
    }
    release?.()
    release = undefined
  }

  return {
    claim(spec) {
      const call = unclaimed.get(keyOf(spec))?.shift() ?? claimByName(spec)
      if (call && owed.delete(call)) queueMicrotask(waiters.review)
      return call
    },
    owed: () => owed.values().next().value,
    handBack({ order }, deliver) {
      ready.push({ order, deliver })
      if (release) return
      release = waiters.hold()
      setImmediate(deliverNext)
    },
    isHandingBack: () => release !== undefined,
  }
}
