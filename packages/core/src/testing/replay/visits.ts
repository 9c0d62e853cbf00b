import { CapstanError } from '../../errors/capstan-error.ts'
import { fromCheckpoint } from '../../journal/checkpoint.ts'
import type { TimedEntry } from '../../journal/event.ts'
import { foldStored } from '../../journal/journal.ts'
import { type Frame, newRunState, type RunState } from '../../journal/state.ts'
import type { RunExport } from '../../runtime/runtime.ts'
import { decode } from '../../value/codec.ts'

export type NodeEnd = Extract<TimedEntry, { type: 'node.completed' | 'node.failed' }>

/** One visit of a node, as a journal tells it. */
export interface Visit {
  node: string
  path: string
  /** No route chose it: the run was forked or migrated here, or its earlier events are gone. */
  isGiven: boolean
  /** The updates since the last visit began: those that its route saw, and those that came later. */
  routed: Frame['updates']
  later: Frame['updates']
  /** The calls of its last attempt. */
  branches: Frame['branches']
  end: NodeEnd | undefined
}

export interface Recording {
  state: RunState
  visits: Map<Frame, Visit[]>
}

/** Folds an export, and keeps what the fold forgets. Of a run that was migrated, it keeps the latest version's part. */
export function readVisits(exported: RunExport): Recording {
  try {
    if (exported.format !== 1) throw new Error('Its format is not known.')
    const entries = exported.events.map((event) => decode(JSON.stringify(event)) as TimedEntry)
    return foldVisits(entries)
  } catch (cause) {
    const hint = 'Pass what runtime.export gave, or the parsed file of capstan runs export.'
    throw new CapstanError('INVALID_INPUT', 'This is not the export of a run.', { hint, cause })
  }
}

function foldVisits([first, ...rest]: TimedEntry[]): Recording {
  if (first?.type !== 'run.started' && first?.type !== 'run.checkpointed') throw new Error('It has no beginning.')
  const state = first.type === 'run.started' ? newRunState('', first) : fromCheckpoint('', first.checkpoint)
  const visits = new Map<Frame, Visit[]>()
  let isForked = false

  function begin(frame: Frame, node: string, path: string, isGiven: boolean): void {
    const list = visits.get(frame) ?? []
    list.push({
      node,
      path,
      isGiven,
      routed: frame.updates.splice(0),
      later: [],
      branches: frame.branches,
      end: undefined,
    })
    visits.set(frame, list)
  }
  function beginAnew(): void {
    const { root } = state
    visits.delete(root)
    if (root.node) begin(root, root.node, root.node, true)
  }

  beginAnew()
  for (const entry of rest) {
    const frame = entry.parent === undefined ? state.root : state.calls.get(entry.parent)?.child
    const visit = frame && visits.get(frame)?.at(-1)
    const isEnd = entry.type === 'node.completed' || entry.type === 'node.failed'
    if (visit && isEnd) Object.assign(visit, { end: entry, later: [...visit.later, ...frame.updates.splice(0)] })
    foldStored(state, entry)
    if (visit && frame.branches) visit.branches = frame.branches
    if (entry.type === 'run.migrated') beginAnew()
    if (entry.type === 'node.started' && frame) begin(frame, entry.node, entry.path, isForked)
    isForked = entry.type === 'run.forked'
  }
  // A node that is active has not ended, even if it failed before and was retried.
  for (const [frame, list] of visits) {
    const last = list.at(-1) as Visit
    if (frame.node) Object.assign(last, { end: undefined, later: [...last.later, ...frame.updates.splice(0)] })
  }
  return { state, visits }
}
