import { raising } from '../journal/notice.ts'
import { iso } from '../journal/view.ts'
import { MODES, type Mode } from '../money/action.ts'
import type { Append, Store } from '../store/store.ts'
import { encode } from '../value/codec.ts'
import { readRecord } from './entry.ts'

/** The one journal of a store's freezes. */
export const FREEZES = 'freezes'

/** A stop to all new risk. */
export interface Freeze {
  reason: string
  /** The operator's freeze of all users. */
  everyone: boolean
  user?: string
  modes: Mode[]
  time: string
}

/** Whose trading is frozen or unfrozen. With no `mode`, it is in all of them. */
export interface FreezeTarget {
  everyone?: boolean
  user?: string
  mode?: Mode
}

type FreezeEvent = FreezeTarget & { at: number } & ({ type: 'frozen'; reason: string } | { type: 'unfrozen' })

/** What the journal says. The next read changes it in place. */
export interface Freezes {
  standing: Freeze[]
  /** For each user and mode, the length of the journal when a freeze was last lifted. */
  lifted: Map<string, number>
  length: number
}

const liftKey = (everyone: boolean, user: string | undefined, mode: Mode): string =>
  JSON.stringify([everyone, user, mode])

/** The freeze that holds for a user in a mode. */
export const freezeOf = ({ standing }: Freezes, user: string | undefined, mode: Mode): Freeze | undefined =>
  standing.find((freeze) => freeze.modes.includes(mode) && (freeze.everyone || freeze.user === user))

/** A number that changes whenever a user's freeze in a mode is lifted. */
export const epochOf = ({ lifted }: Freezes, user: string | undefined, mode: Mode): number =>
  Math.max(lifted.get(liftKey(true, undefined, mode)) ?? 0, lifted.get(liftKey(false, user, mode)) ?? 0)

/** A freeze or its lifting, with its notice, as a part of a commit. */
export function freezing(event: FreezeEvent): Append[] {
  const { user, mode, everyone, at } = event
  const whose = everyone ? ' for everyone' : user === undefined ? '' : ` for ${user}`
  const what = `${mode ? `Trading in ${mode} mode` : 'All trading'}${whose}`
  const facts =
    event.type === 'frozen'
      ? ({ type: 'trading.frozen', reason: event.reason, summary: `${what} is frozen: ${event.reason}` } as const)
      : ({ type: 'trading.unfrozen', summary: `${what} is unfrozen.` } as const)
  return [{ journal: FREEZES, entries: [encode(event)] }, raising({ ...facts, at, user, mode })]
}

/** Gives a function that reads what is new. */
export function createFreezes(store: Store): () => Promise<Freezes> {
  const freezes: Freezes = { standing: [], lifted: new Map(), length: 0 }
  return async () => {
    const { start, entries } = await store.read(FREEZES, { from: freezes.length })
    // Another read may have overtaken this one.
    for (const text of entries.slice(Math.max(0, freezes.length - start))) fold(freezes, readRecord(FREEZES, text))
    return freezes
  }
}

function fold(freezes: Freezes, event: FreezeEvent): void {
  const { everyone = false, user, mode, at } = event
  const modes = mode ? [mode] : ([...MODES] as Mode[])
  const own = freezes.standing.filter((freeze) => freeze.user === user)
  freezes.length++
  if (event.type === 'frozen') {
    const held = own.flatMap((freeze) => (freeze.everyone === everyone ? freeze.modes : []))
    const added = modes.filter((each) => !held.includes(each))
    freezes.standing.push({ reason: event.reason, everyone, ...(user && { user }), modes: added, time: iso(at) })
  }
  // The operator's unfreeze also lifts what the unnamed user's losses caused.
  for (const freeze of event.type === 'unfrozen' ? own : []) {
    const lifted = freeze.modes.filter((each) => modes.includes(each))
    for (const each of lifted) freezes.lifted.set(liftKey(freeze.everyone, user, each), freezes.length)
    freeze.modes = freeze.modes.filter((each) => !lifted.includes(each))
  }
  freezes.standing = freezes.standing.filter((freeze) => freeze.modes.length > 0)
}
