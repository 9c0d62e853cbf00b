import type { Values } from '../graph/values.ts'
import type { TimedEntry } from './event.ts'
import { discard } from './inbox.ts'
import { drop } from './rewind.ts'
import type { Call, Frame, RunState } from './state.ts'

/** The part of the fold that follows what a run is told: messages, updates and new code. */
export function foldNews(state: RunState, entry: TimedEntry): boolean {
  switch (entry.type) {
    case 'message.sent': {
      const { key, name, data, at, staleAt } = entry
      state.inbox.push({ key, name, data, at, ...(staleAt !== undefined && { staleAt }) })
      return true
    }
    case 'message.dropped':
      discard(state, entry.key)
      return true
    case 'run.updated':
      state.edits.push(entry.update as Values)
      return true
    case 'update.applied':
      addUpdate(state, state.root, state.edits.shift())
      return true
    case 'update.refused':
      state.edits.shift()
      return true
    case 'run.migrated':
      migrate(state, entry)
      return true
    default:
      return false
  }
}

export function addUpdate(state: RunState, frame: Frame, update: unknown): void {
  frame.updates.push(update as Values)
  if (frame !== state.root) return
  for (const key in update as Values) {
    state.written.add(key)
    state.noted.delete(key)
  }
}

function migrate(state: RunState, { version, values, node }: Extract<TimedEntry, { type: 'run.migrated' }>): void {
  const { root } = state
  // A wait keeps its time. What was read for another node, or done for a map's old item, is not the new code's to reuse.
  const isOutdated = ({ kind, branch, result }: Call): boolean =>
    (node !== root.node && (kind === 'read' || kind === 'now')) || (typeof branch === 'number' && result !== undefined)
  for (const branch of root.branches?.values() ?? []) {
    for (const call of branch.calls.filter(isOutdated)) drop(state, call)
    branch.calls = branch.calls.filter((call) => !isOutdated(call))
    branch.end = undefined
  }
  Object.assign(root, { base: values, values: undefined, updates: [], node })
  Object.assign(state, { written: new Set(Object.keys(values)), noted: new Map(), edits: [] })
  Object.assign(state, { header: { ...state.header, version }, shape: undefined, fields: undefined })
}
