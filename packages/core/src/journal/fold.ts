import type { Values } from '../graph/values.ts'
import { addUsage } from '../model/add-usage.ts'
import type { ModelReply } from '../model/model.ts'
import { copyValue } from '../value/copy.ts'
import { passCheckpoint } from './checkpoint.ts'
import type { TimedEntry } from './event.ts'
import { foldAction, withdraw } from './fold-actions.ts'
import { addUpdate, foldNews } from './fold-news.ts'
import { noteReaction, noteReceipt } from './inbox.ts'
import { isWait } from './replay-rules.ts'
import { forget, reopen, rewind } from './rewind.ts'
import {
  type Branch,
  type BranchState,
  type Call,
  type Frame,
  hasEnded,
  lastReplyOf,
  newFrame,
  type Phase,
  type RunState,
} from './state.ts'
import { noteCallFinished, noteCallStarted } from './thread/conversation.ts'

type EntryOf<Type extends TimedEntry['type']> = Extract<TimedEntry, { type: Type }>

const PHASES: Partial<Record<TimedEntry['type'], Phase>> = {
  'run.waiting': 'waiting',
  'run.resumed': 'running',
  'run.retried': 'running',
  'run.forked': 'running',
  'run.halted': 'halted',
  'run.completed': 'done',
  'run.failed': 'failed',
  'run.cancelled': 'cancelled',
}

const OUTSIDE = new Set(['request.closed', 'action.settled', 'run.cancelling', 'run.updated', 'message.sent'])

/** After any of these, a run has had its turn, and cannot go stale. */
const TURN_TAKEN = new Set(['run.waiting', 'run.failed', 'request.opened', 'action.started'])

/** Whether anyone may append an entry to a run that is being driven. */
export const isOutside = ({ type }: TimedEntry): boolean => OUTSIDE.has(type)

const wakes = (entry: TimedEntry): boolean =>
  isOutside(entry) && entry.type !== 'run.updated' && !('late' in entry) && !('quiet' in entry)

/** The phase after an entry. */
export function phaseAfter(phase: Phase, entry: TimedEntry): Phase {
  const isWayOut = phase === 'failed' && (entry.type === 'run.retried' || entry.type === 'run.cancelled')
  if (hasEnded({ phase }) && !isWayOut) return phase
  if (phase === 'halted' && entry.type === 'run.cancelling') return 'running'
  return PHASES[entry.type] ?? (phase === 'waiting' && wakes(entry) ? 'running' : phase)
}

/** Applies one entry to a run's state. */
export function fold(state: RunState, entry: TimedEntry): void {
  const { type, at } = entry
  state.updatedAt = at
  const isStep = type === 'node.started' || type === 'node.completed'
  if (isStep || (!isOutside(entry) && type !== 'run.assigned')) {
    if (isStep || PHASES[type] !== 'running') state.busyMs += Math.max(0, at - state.busyAt)
    state.busyAt = at
  }
  if (state.header.staleAt !== undefined && TURN_TAKEN.has(type)) {
    state.header = { ...state.header, staleAt: undefined }
  }
  if (state.offered) noteReaction(state, state.offered, entry)
  const frame = entry.parent === undefined ? state.root : state.calls.get(entry.parent)?.child
  if (frame && foldWork(state, frame, entry)) return
  state.phase = phaseAfter(state.phase, entry)
  if ('reduced' in entry) for (const key in entry.reduced) state.noted.set(key, entry.reduced[key])
  if (!foldRun(state, entry) && !foldNews(state, entry)) foldAction(state, entry)
}

function foldRun(state: RunState, entry: TimedEntry): boolean {
  switch (entry.type) {
    case 'run.waiting':
      state.wakeAt = entry.wakeAt
      return true
    case 'run.assigned':
      state.header = { ...state.header, ...entry.owner }
      return true
    case 'run.failed':
    case 'run.halted':
      state.error = entry.error
      return true
    case 'run.retried':
      state.error = undefined
      reopen(state, state.root, 'person')
      return true
    case 'run.completed':
      state.output = 'output' in entry ? entry.output : lastReplyOf(state.root)
      return true
    case 'run.cancelling':
      state.cancelling = true
      withdraw(state, state.root, undefined, entry.at)
      return true
    case 'run.checkpointed':
      passCheckpoint(state, state.length)
      return true
    default:
      return false
  }
}

function foldWork(state: RunState, frame: Frame, entry: TimedEntry): boolean {
  switch (entry.type) {
    case 'node.started':
      frame.node = entry.node
      frame.error = undefined
      frame.steps++
      frame.streak++
      if (entry.shape) state.shape = entry.shape
      return true
    case 'node.completed':
    case 'node.failed':
      endNode(state, frame, entry)
      return true
    case 'node.retrying':
      withdraw(state, frame, undefined, entry.at)
      frame.attempt = entry.attempt
      frame.retrying = { error: entry.error, wakeAt: entry.wakeAt }
      rewind(state, frame, entry.by)
      return true
    case 'branch.completed':
    case 'branch.failed':
      branchOf(frame, entry.branch).end =
        entry.type === 'branch.failed' ? { error: entry.error } : { update: entry.update as Values }
      if (entry.item) branchOf(frame, entry.branch).item = entry.item
      withdraw(state, frame, entry.branch, entry.at)
      return true
    case 'run.forked':
      state.usage = { inputTokens: 0, outputTokens: 0 }
      if (entry.update) addUpdate(state, frame, entry.update)
      return true
    case 'data.emitted':
      if (!entry.inStep) branchOf(frame, entry.branch).emitted++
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

function endNode(state: RunState, frame: Frame, entry: EntryOf<'node.completed' | 'node.failed'>): void {
  withdraw(state, frame, undefined, entry.at)
  if (entry.type === 'node.failed' && !entry.rescued) {
    Object.assign(frame, { error: entry.error, failedAt: frame.node, node: undefined })
    return
  }
  if (entry.type === 'node.completed' && entry.updates) for (const each of entry.updates) addUpdate(state, frame, each)
  if (entry.update !== undefined) addUpdate(state, frame, entry.update)
  forget(state, frame)
}

function branchOf(frame: Frame, branch: Branch): BranchState {
  frame.branches ??= new Map()
  let own = frame.branches.get(branch)
  if (!own) {
    own = { calls: [], emitted: 0, heard: 0, wentOn: 0, end: undefined }
    frame.branches.set(branch, own)
  }
  return own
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
  const own = branchOf(frame, entry.branch)
  own.calls.push(call)
  own.wentOn = own.heard
  noteCallStarted(state, call)
}

function finishCall(state: RunState, { call: id, result }: EntryOf<'call.finished'>): void {
  const call = state.calls.get(id)
  if (!call) return
  call.result = result
  call.order = ++state.counter
  branchOf(call.frame, call.branch).heard = call.order
  if (call.kind === 'receive') noteReceipt(state, call)
  if (isWait(call.kind) || call.kind === 'ask') {
    for (let frame: Frame | undefined = call.frame; frame; frame = frame.call?.frame) frame.streak = 0
  }
  if ((call.kind === 'model' || call.kind === 'summary') && result.status === 'ok') {
    addUsage(state.usage, (result.output as ModelReply).usage)
  }
  noteCallFinished(call, result)
}

/** Freezes the updates of an entry that was read back, as they were frozen when it was written. */
export function freezeUpdates(entry: TimedEntry): void {
  if ('update' in entry) entry.update = copyValue(entry.update, 'An update', { freeze: true })
  if ('values' in entry) entry.values = copyValue(entry.values, 'The state', { freeze: true })
  if ('updates' in entry) entry.updates = entry.updates?.map((item) => copyValue(item, 'An update', { freeze: true }))
}
