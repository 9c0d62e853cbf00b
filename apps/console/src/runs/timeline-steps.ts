import type { CallKind, RunEvent, Usage } from '@capstan/core'
import { fieldOf } from '../ui/format.ts'

/** One row of a run's timeline: a visit to a node, a call, or something that happened at one instant. */
export interface Step {
  /** The `seq` of the event that began it. */
  seq: number
  kind: 'node' | 'person' | 'note' | CallKind
  name: string
  /** How many nodes and calls it is inside. */
  depth: number
  /** The branch of a parallel node, or the index in a map. */
  branch?: string | number
  status: 'running' | 'waiting' | 'done' | 'failed' | 'denied' | 'unknown' | 'stopped'
  startedAt: number
  endedAt?: number
  input?: unknown
  output?: unknown
  error?: string
  /** A model's text and thinking: so far, while it runs. */
  text?: string
  thinking?: string
  usage?: Usage
}

type Event<Type> = Extract<RunEvent, { type: Type }>

const ASKED = { approval: 'Approval', question: 'Question', 'unknown-outcome': 'Outcome unknown' }

/** Folds a run's events into steps, in the order they began. Events whose beginning was pruned are passed over. */
export function toSteps(events: readonly RunEvent[]): Step[] {
  const steps: Step[] = []
  // Keyed by call number, request id, action key, or `node:` and the call that started the node's graph.
  const known = new Map<unknown, Step>()
  const children = new Map<Step | undefined, Step[]>()

  for (const event of events) {
    const nodeKey = `node:${event.parent}`
    const node = known.get(nodeKey)
    const call = 'call' in event ? known.get(event.call) : undefined
    const begin = (key: unknown, inside: Step | undefined, step: Pick<Step, 'kind' | 'name'> & Partial<Step>) => {
      const depth = inside ? inside.depth + 1 : 0
      const begun: Step = { seq: event.seq, depth, status: 'running', startedAt: event.at, ...step }
      steps.push(begun)
      known.set(key, begun)
      if (!children.get(inside)?.push(begun)) children.set(inside, [begun])
    }
    // Calls and requests that are dropped with their node have no event of their own.
    const stopWithin = (step: Step | undefined) => {
      for (const child of children.get(step) ?? []) if (child.endedAt === undefined) end(child, { status: 'stopped' })
    }
    const end = (step: Step | undefined, ending: Partial<Step>) => {
      if (step) stopWithin(Object.assign(step, { endedAt: event.at }, ending))
    }
    const note = (inside: Step | undefined, name: string, more: Partial<Step>) =>
      begin(undefined, inside, { kind: 'note', name, status: 'done', endedAt: event.at, ...more })

    switch (event.type) {
      case 'node.started':
        begin(nodeKey, event.parent === undefined ? undefined : known.get(event.parent), {
          kind: 'node',
          name: event.node,
        })
        break
      case 'node.completed':
        end(node, { status: 'done', output: event.updates ?? event.update })
        break
      case 'node.failed':
        end(node, { status: 'failed', error: event.error.message })
        break
      case 'node.retrying':
        note(node, 'Retrying', { status: 'failed', error: event.error.message })
        break
      case 'branch.failed':
        note(node, 'Branch failed', { status: 'failed', error: event.error.message, branch: event.branch })
        break
      case 'call.started':
        begin(event.call, node, { kind: event.kind, name: event.name, input: event.args, branch: event.branch })
        break
      case 'call.finished':
        end(call, toEnding(event))
        break
      case 'text.delta':
      case 'thinking.delta': {
        const part = event.type === 'text.delta' ? 'text' : 'thinking'
        if (call?.status === 'running') call[part] = (call[part] ?? '').slice(0, event.offset) + event.text
        break
      }
      case 'data.emitted':
        note(node, 'Emitted', { output: event.data, branch: event.branch })
        break
      case 'request.opened': {
        const { id, kind, summary } = event.request
        begin(id, call ?? node, { kind: 'person', name: ASKED[kind], status: 'waiting', input: summary })
        break
      }
      case 'request.closed': {
        const { status } = event.resolution
        const refused = status === 'rejected' || status === 'expired'
        end(known.get(event.id), { status: refused ? 'denied' : 'done', output: event.resolution })
        break
      }
      case 'action.prepared':
        known.set(`prepared:${event.key}`, call ?? (node as Step))
        note(call ?? node, 'Planned', { output: event.prepared })
        break
      case 'action.started':
        begin(event.key, known.get(`prepared:${event.key}`), { kind: 'note', name: 'Sent', input: { key: event.key } })
        break
      case 'action.lost':
        end(known.get(event.key), { status: 'unknown', error: event.reason })
        break
      case 'action.settled': {
        const status = event.ending.status === 'done' ? 'done' : 'failed'
        end(known.get(event.key), { status, output: event.ending, error: undefined })
        break
      }
      case 'run.failed':
      case 'run.cancelled':
      case 'run.completed':
        stopWithin(undefined)
        break
    }
  }
  const last = events.findLast(({ type }) => /^run\.(waiting|halted|resumed)$|\.started$/.test(type))?.type
  if (last === 'run.waiting' || last === 'run.halted') {
    for (const step of steps) if (step.status === 'running') step.status = 'waiting'
  }
  return steps
}

function toEnding({ kind, result }: Event<'call.finished'>): Partial<Step> {
  if (result.status === 'error') return { status: 'failed', error: result.error.message }
  if (result.status !== 'ok') return { status: result.status, error: result.reason }
  const { output } = result
  if (kind !== 'model' && kind !== 'summary') return { status: 'done', output }
  const [text, thinking] = [fieldOf(output, 'text'), fieldOf(output, 'thinking')] as (string | undefined)[]
  const shown = { ...(output as object), opaque: undefined }
  return { status: 'done', output: shown, text, thinking, usage: fieldOf(output, 'usage') as Usage | undefined }
}
