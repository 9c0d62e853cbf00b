import type { Resolution } from '../tool/request.ts'
import type { Ending, TimedEntry } from './event.ts'
import { fixedModeOf } from './owner.ts'
import { type ActionState, type Asked, type Branch, type Frame, isWithin, markSent, type RunState } from './state.ts'

const WITHDRAWN: Ending = {
  status: 'denied',
  code: 'WITHDRAWN',
  reason: 'It was not sent: its run or node stopped before it was approved and sent.',
}

/** The part of the fold that follows requests and actions. */
export function foldAction(state: RunState, entry: TimedEntry): void {
  const call = 'call' in entry ? state.calls.get(entry.call) : undefined
  const action = 'key' in entry ? state.actions.get(entry.key) : undefined
  if (entry.type === 'call.approved' && call) markSent(call)
  else if (entry.type === 'request.opened' && call) {
    const asked: Asked = { request: entry.request, call, resolution: undefined }
    state.requests.set(entry.request.id, asked)
    if (entry.request.kind !== 'unknown-outcome') call.asked = asked
  } else if (entry.type === 'request.closed') close(state, state.requests.get(entry.id), entry.resolution)
  else if (entry.type === 'action.prepared' && call) {
    const { key, tool, args, prepared, path, at, expiresAt } = entry
    const added: ActionState = {
      key,
      tool,
      args,
      prepared,
      path,
      at,
      expiresAt,
      status: 'waiting',
      startedAt: 0,
      sendBy: 0,
      call,
    }
    state.actions.set(key, added)
    if (!state.header.mode) state.header = { ...state.header, mode: fixedModeOf(state) }
    state.pending.add(added)
    call.actions = [...(call.actions ?? []), added]
    // The cancellation may have been committed between this entry's making and its writing.
    if (state.cancelling) end(state, added, WITHDRAWN, at)
  } else if (action === undefined) return
  else if (entry.type === 'action.blocked') Object.assign(action, { blocked: true, reason: entry.reason, at: entry.at })
  else if (entry.type === 'action.refreshed') {
    const { prepared, expiresAt, at } = entry
    Object.assign(action, { blocked: false, prepared, expiresAt, at })
    if (entry.amended) Object.assign(action, { amended: true, args: entry.amended.args })
    if (entry.amended && action.call) action.call.asked = undefined
  } else if (entry.type === 'action.started') {
    const { startedAt, sendBy, approvedBy, exit, at } = entry
    Object.assign(action, { status: 'sending', startedAt, sendBy, approvedBy, at }, exit && { exit })
    state.unsettled.add(action)
    markSent(action.call)
  } else if (entry.type === 'action.committed') action.committed = entry.value
  else if (entry.type === 'action.lost')
    Object.assign(action, { status: 'unknown', reason: entry.reason, at: entry.at })
  else if (entry.type === 'action.settled') end(state, action, entry.ending, entry.at)
}

/** The open request that asks a person to settle an action. */
export function requestToSettle(state: RunState, key: string): Asked | undefined {
  return [...state.requests.values()].find(({ request }) => request.kind === 'unknown-outcome' && request.key === key)
}

/** Closes the questions and approvals beneath a node or branch that has stopped, and denies what was never sent. */
export function withdraw(state: RunState, frame: Frame, branch: Branch, at: number): void {
  if (state.requests.size === 0 && state.pending.size === 0) return
  for (const asked of state.requests.values()) {
    if (asked.request.kind === 'unknown-outcome' || !isWithin(asked.call, frame, branch)) continue
    close(state, asked, { status: 'withdrawn' })
  }
  for (const action of state.pending) {
    if (action.status === 'waiting' && isWithin(action.call, frame, branch)) end(state, action, WITHDRAWN, at)
  }
}

function close(state: RunState, asked: Asked | undefined, resolution: Resolution): void {
  if (!asked) return
  asked.resolution = resolution
  state.requests.delete(asked.request.id)
}

function end(state: RunState, action: ActionState, ending: Ending, at: number): void {
  Object.assign(action, { status: ending.status, ending, at })
  state.pending.delete(action)
  state.unsettled.delete(action)
  close(state, requestToSettle(state, action.key), { status: 'settled' })
}
