import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { type Checkpoint, fromCheckpoint } from './checkpoint.ts'
import type { TimedEntry } from './event.ts'
import { foldStored } from './journal.ts'
import { type Header, newRunState, type RunState } from './state.ts'

/** A run just before the last visit of a node. */
export interface ForkPoint {
  state: RunState
  /** The entries that give this state: a start or a checkpoint, and what followed it. */
  before: TimedEntry[]
  /** The visit's `node.started`. */
  start: TimedEntry
  /** The results, which came later, of the calls that other branches had sent by then. */
  outcomes: TimedEntry[]
}

/** The first run keeps its requests, its actions and its endings. A fork has only their results. */
const NOT_INHERITED = /^(request\.|action\.|run\.(waiting|halted|failed|cancel|assigned|checkpointed))/

/** `at` is a node's whole path, or else the end of one. */
export function forkPoint(id: string, entries: TimedEntry[], at: string): ForkPoint {
  const paths = entries.map((entry) => (entry.type === 'node.started' ? entry.path : ''))
  const cut = paths.includes(at) ? paths.lastIndexOf(at) : paths.findLastIndex((path) => path.endsWith(`/${at}`))
  if (cut < 0) {
    const pruned = entries[0]?.type === 'run.checkpointed' ? ', or that visit was pruned' : ''
    throw new CapstanError('INVALID_FORK', `Run ${id} never ran a node "${at}"${pruned}.`, {
      hint: suggest(at, [...new Set(paths)].filter(Boolean)),
    })
  }
  const checkpoint = entries.slice(0, cut).findLastIndex(isExactCheckpoint)
  const before = entries.slice(Math.max(0, checkpoint), cut)
  const [first, ...rest] = before as [TimedEntry, ...TimedEntry[]]
  const state =
    first.type === 'run.checkpointed' ? fromCheckpoint('', first.checkpoint) : newRunState('', first as Header)
  for (const entry of rest) foldStored(state, entry)
  return { state, before, start: entries[cut] as TimedEntry, outcomes: outcomesOf(state, entries.slice(cut)) }
}

const isExactCheckpoint = (entry: TimedEntry): boolean =>
  entry.type === 'run.checkpointed' && (entry.checkpoint as Checkpoint).isSparse === true

function outcomesOf({ calls, header }: RunState, later: readonly TimedEntry[]): TimedEntry[] {
  const inFlight = [...calls.values()].filter(({ sent, result, child }) => sent && !result && !child)
  return inFlight.map(({ id, name, path }) => {
    const outcome = later.find((entry) => entry.type === 'call.finished' && entry.call === id)
    if (outcome) return outcome
    throw new CapstanError(
      'INVALID_FORK',
      `At that step of run ${header.id}, "${path}" had sent "${name}", which has no result.`,
      {
        hint: 'Wait for it to end, or fork at an earlier node.',
      },
    )
  })
}

/** The journal that a fork begins with. */
export function forkEntries({ before, start, outcomes }: ForkPoint, header: Header, update: unknown): TimedEntry[] {
  const [first, ...rest] = before as [TimedEntry, ...TimedEntry[]]
  const { path, parent } = start
  const place = { path, ...(parent !== undefined && { parent }), at: header.at }
  const forked: TimedEntry = { type: 'run.forked', ...(update !== undefined && { update }), ...place }
  return [opening(first, header), ...inherited([...rest, ...outcomes]), forked, { ...start, at: header.at }]
}

function opening(first: TimedEntry, header: Header): TimedEntry {
  if (first.type !== 'run.checkpointed') return header
  const { earlier: _, ...checkpoint } = first.checkpoint as Checkpoint
  return { ...first, checkpoint: { ...checkpoint, header, actions: [] } }
}

function inherited(entries: readonly TimedEntry[]): TimedEntry[] {
  const callOf = new Map<string, number>()
  return entries.flatMap((entry): TimedEntry[] => {
    if (entry.type === 'action.prepared') callOf.set(entry.key, entry.call)
    if (entry.type !== 'action.started') return NOT_INHERITED.test(entry.type) ? [] : [entry]
    // This marks the call as sent, so that no retry of its node makes it again.
    return [{ type: 'call.approved', call: callOf.get(entry.key) as number, path: entry.path, at: entry.at }]
  })
}
