import type { Values } from '../graph/values.ts'
import { addUsage } from '../model/add-usage.ts'
import type { ModelReply } from '../model/model.ts'
import { copyValue } from '../value/copy.ts'
import type { TimedEntry } from './event.ts'
import { foldAction, withdraw } from './fold-actions.ts'
import { isWait, keptOnRetry } from './replay-rules.ts'
import {
  type Branch,
  type Call,
  type Frame,
  hasEnded,
  lastReplyOf,
  newFrame,
  type Phase,
  type RunState,
  type Strand,
} from './state.ts'
import { noteCallFinished, noteCallStarted } from './thread/conversation.ts'

type EntryOf<Type extends TimedEntry['type']> = Extract<TimedEntry, { type: Type }>

const PHASES: Partial<Record<TimedEntry['type'], Phase>> = {
  'run.waiting': 'waiting',
  'run.resumed': 'running',
  'run.halted': 'halted',
  'run.completed': 'done',
  'run.failed': 'failed',
  'run.cancelled': 'cancelled',
}

/** Whether anyone may append an entry. All others come from the holder of the run's lease. */
export const isOutside = ({ type }: TimedEntry): boolean =>
  type === 'request.closed' || type === 'action.settled' || type === 'run.cancelling'

/** The phase after an entry. Anything from outside wakes a waiting run. */
export function phaseAfter(phase: Phase, entry: TimedEntry): Phase {
  if (hasEnded({ phase })) return phase
  if (phase === 'halted' && entry.type === 'run.cancelling') return 'running'
  return PHASES[entry.type] ?? (phase === 'waiting' && isOutside(entry) && !('late' in entry) ? 'running' : phase)
}

/** Applies one entry to a run's state. */
export function fold(state: RunState, entry: TimedEntry): void {
  state.updatedAt = entry.at
  if (!isOutside(entry)) {
    if (entry.type !== 'run.resumed') state.busyMs += Math.max(0, entry.at - state.busyAt)
    state.busyAt = entry.at
  }
  const frame = entry.parent === undefined ? state.root : state.calls.get(entry.parent)?.child
  if (frame && foldWork(state, frame, entry)) return
  state.phase = phaseAfter(state.phase, entry)
  if (entry.type === 'run.waiting') state.wakeAt = entry.wakeAt
  else if (entry.type === 'run.assigned') state.header = { ...state.header, ...entry.owner }
  else if (entry.type === 'run.failed' || entry.type === 'run.halted') state.error = entry.error
  else if (entry.type === 'run.completed') {
    state.output = 'output' in entry ? entry.output : lastReplyOf(state.root)
  } else if (entry.type === 'run.cancelling') {
    state.cancelling = true
    withdraw(state, state.root, undefined, entry.at)
  } else foldAction(state, entry)
}

function foldWork(state: RunState, frame: Frame, entry: TimedEntry): boolean {
  switch (entry.type) {
    case 'node.started':
      frame.node = entry.node
      frame.error = undefined
      frame.steps++
      frame.streak++
      return true
    case 'node.completed':
    case 'node.failed':
      if (entry.type === 'node.failed') frame.error = entry.rescued ? undefined : entry.error
      else if (entry.updates) for (const update of entry.updates) frame.updates.push(update as Values)
      if (entry.update !== undefined) frame.updates.push(entry.update as Values)
      withdraw(state, frame, undefined, entry.at)
      forget(state, frame)
      return true
    case 'node.retrying':
      withdraw(state, frame, undefined, entry.at)
      frame.attempt = entry.attempt
      frame.retryAt = entry.wakeAt
      frame.busySince = undefined
      for (const strand of frame.strands?.values() ?? []) rewind(state, strand)
      return true
    case 'branch.completed':
    case 'branch.failed':
      strandOf(frame, entry.branch).end =
        entry.type === 'branch.failed' ? { error: entry.error } : { update: entry.update as Values }
      if (entry.item) strandOf(frame, entry.branch).item = entry.item
      withdraw(state, frame, entry.branch, entry.at)
      return true
    case 'data.emitted':
      if (!entry.inStep) strandOf(frame, entry.branch).emitted++
      return true
    case 'call.started':
      startCall(state, frame, entry)
      return true
    case 'call.finished':
      finishCall(state, entry)
      return true
    default:
      return false
  }
}

function strandOf(frame: Frame, branch: Branch): Strand {
  frame.strands ??= new Map()
  let strand = frame.strands.get(branch)
  if (!strand) {
    strand = { calls: [], emitted: 0, end: undefined }
    frame.strands.set(branch, strand)
  }
  return strand
}

function startCall(state: RunState, frame: Frame, entry: EntryOf<'call.started'>): void {
  const call: Call = {
    id: entry.call,
    frame,
    branch: entry.branch,
    path: entry.path,
    kind: entry.kind,
    name: entry.name,
    args: entry.args,
    slot: entry.slot,
    at: entry.at,
    sent: false,
    result: undefined,
    order: 0,
    asked: undefined,
    actions: undefined,
    child: undefined,
  }
  if (call.kind === 'child') call.child = newFrame((call.args as { input: unknown }).input, call)
  state.counter = Math.max(state.counter, call.id)
  state.calls.set(call.id, call)
  frame.busySince ??= state.busyMs
  strandOf(frame, entry.branch).calls.push(call)
  noteCallStarted(state, call)
}

function finishCall(state: RunState, { call: id, result }: EntryOf<'call.finished'>): void {
  const call = state.calls.get(id)
  if (!call) return
  call.result = result
  call.order = ++state.counter
  if (isWait(call.kind) || call.kind === 'ask') {
    for (let frame: Frame | undefined = call.frame; frame; frame = frame.call?.frame) frame.streak = 0
  }
  if ((call.kind === 'model' || call.kind === 'summary') && result.status === 'ok') {
    addUsage(state.usage, (result.output as ModelReply).usage)
  }
  noteCallFinished(call, result)
}

function rewind(state: RunState, strand: Strand): void {
  if (strand.end && 'update' in strand.end) return
  const kept = new Set(keptOnRetry(strand.calls))
  for (const call of strand.calls) if (!kept.has(call)) drop(state, call)
  Object.assign(strand, { calls: [...kept], emitted: 0, end: undefined })
}

function drop(state: RunState, call: Call): void {
  state.calls.delete(call.id)
  if (call.child) forget(state, call.child)
}

function forget(state: RunState, frame: Frame): void {
  if (frame.strands) for (const { calls } of frame.strands.values()) for (const call of calls) drop(state, call)
  frame.strands = undefined
  frame.node = undefined
  frame.attempt = 1
  frame.retryAt = undefined
  frame.busySince = undefined
}

/** Freezes the updates of an entry that was read back, as they were frozen when it was written. */
export function freezeUpdates(entry: TimedEntry): void {
  if ('update' in entry) entry.update = copyValue(entry.update, 'An update', { freeze: true })
  if ('updates' in entry) entry.updates = entry.updates?.map((item) => copyValue(item, 'An update', { freeze: true }))
}
