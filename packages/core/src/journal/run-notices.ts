import type { Append } from '../store/store.ts'
import type { Resolution, RunRequest } from '../tool/request.ts'
import type { TimedEntry } from './event.ts'
import { requestToSettle } from './fold-actions.ts'
import { NOTICES, type NoticeDraft, raising } from './notice.ts'
import { modeOf } from './owner.ts'
import { hasEnded, type RunState } from './state.ts'

type EventOf<Type extends TimedEntry['type']> = Extract<TimedEntry, { type: Type }>

const MAX_SUMMARY_CHARS = 1000
const NEEDS = { approval: 'an approval', question: 'an answer', 'unknown-outcome': 'an outcome settled' }

/** A commit's appends, with the notices that its events cause. A commit names a journal once, so all go in one append. */
export function withNotices(state: RunState, events: readonly TimedEntry[], appends: Append[]): Append[] {
  const drafts = events.flatMap((event) => noticesOf(state, event, events))
  const all = drafts.length > 0 ? [...appends, raising(...drafts)] : appends
  const entries = all.flatMap((append) => (append.journal === NOTICES ? append.entries : []))
  if (entries.length === 0) return all
  return [...all.filter(({ journal }) => journal !== NOTICES), { journal: NOTICES, entries }]
}

/** What every notice of a run says. */
export function aboutRun(state: RunState, at: number, summary: string) {
  const { id: runId, graph, project, user } = state.header
  const line = summary.replace(/\s+/g, ' ').slice(0, MAX_SUMMARY_CHARS).toWellFormed()
  return { summary: line, at, runId, graph, project, user, mode: modeOf(state) }
}

function noticesOf(state: RunState, event: TimedEntry, all: readonly TimedEntry[]): NoticeDraft[] {
  switch (event.type) {
    case 'request.opened':
      return [opened(state, event)]
    case 'request.closed':
      return [closed(state, event.id, event.resolution, event.at)]
    case 'action.settled': {
      const isByPerson = all.some(({ type }) => type === 'request.closed')
      const asked = isByPerson ? undefined : requestToSettle(state, event.key)
      return [
        ...settled(state, event),
        ...(asked ? [closed(state, asked.request.id, { status: 'settled' }, event.at)] : []),
      ]
    }
    case 'run.cancelling':
      if (event.stale) return [dropped(state, event.stale, event.at)]
      return [...state.requests.values()]
        .filter(({ request }) => request.kind !== 'unknown-outcome')
        .map(({ request }) => closed(state, request.id, { status: 'withdrawn' }, event.at))
    case 'message.dropped': {
      const summary = `Run ${state.header.id} dropped a message "${event.name}". ${mayQuote(state) ? event.reason : ''}`
      return [{ type: event.type, name: event.name, ...aboutRun(state, event.at, summary.trim()) }]
    }
    case 'run.failed':
    case 'run.halted':
      return hasEnded(state) ? [] : [stopped(state, event)]
    default:
      return []
  }
}

// A thread can be deleted and its notices cannot, so they quote nothing that was said in it.
const mayQuote = ({ header }: RunState): boolean => header.thread === undefined
const isAboutMoney = (request: RunRequest): boolean => request.kind !== 'question' && request.scope !== undefined

function opened(state: RunState, { request, at }: EventOf<'request.opened'>): NoticeDraft {
  const { id, kind } = request
  const detail = mayQuote(state) || isAboutMoney(request) ? `: ${request.summary}` : '.'
  const summary = `Request ${id} of run ${state.header.id} needs ${NEEDS[kind]}${detail}`
  return { type: 'request.opened', requestId: id, kind, ...aboutRun(state, at, summary) }
}

function closed(
  state: RunState,
  id: string,
  { status, by }: { status: Resolution['status']; by?: string },
  at: number,
): NoticeDraft {
  return { type: 'request.closed', requestId: id, status, by, ...aboutRun(state, at, `Request ${id} is ${status}.`) }
}

function dropped(state: RunState, reason: string, at: number): NoticeDraft {
  const { id, graph } = state.header
  return {
    type: 'run.dropped',
    ...aboutRun(state, at, `Run ${id} of "${graph}" was dropped before it acted. ${reason}`),
  }
}

function settled(state: RunState, { key, ending, at }: EventOf<'action.settled'>): NoticeDraft[] {
  const action = state.actions.get(key)
  if (!action) return []
  const { status } = ending
  const word = status === 'done' && ending.open ? 'open' : status.replace('-', ' ')
  const why = 'reason' in ending ? ending.reason : 'error' in ending ? ending.error.message : undefined
  const summary = `Action ${word}: ${action.prepared.summary}${why === undefined ? '' : ` (${why})`}`
  const { spent, received } = status === 'done' || status === 'failed' ? ending : {}
  return [{ type: 'action.settled', key, tool: action.tool, status, spent, received, ...aboutRun(state, at, summary) }]
}

function stopped(state: RunState, event: EventOf<'run.failed' | 'run.halted'>): NoticeDraft {
  const { id, graph } = state.header
  const error = mayQuote(state) ? event.error : { code: event.error.code, message: 'See the run.' }
  const verb = event.type === 'run.failed' ? 'failed' : 'cannot go on'
  const summary = `Run ${id} of "${graph}" ${verb} (${error.code}): ${error.message}`
  return { type: event.type, error, ...aboutRun(state, event.at, summary) }
}
