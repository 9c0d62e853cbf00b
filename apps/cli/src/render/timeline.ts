import type { ModelReply, RunEvent } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'
import { describeResult } from './call.ts'
import { duration, preview, tokens } from './units.ts'

type Of<Type> = Extract<RunEvent, { type: Type }>

/** A run's events as lines, each with its time since the start. A node's or call's line also says how it ended. */
export function timeline(events: readonly RunEvent[]): string {
  const start = events[0]?.at ?? 0
  const lines: { at: number; text: string }[] = []
  const open = new Map<string, { at: number; text: string }>()
  for (const event of events) {
    const key = 'node' in event ? `node ${event.parent} ${event.path}` : 'call' in event ? `call ${event.call}` : ''
    const begun = open.get(key)
    if (begun && (event.type === 'call.finished' || event.type === 'node.completed' || event.type === 'node.failed')) {
      begun.text += `  ${ending(event)}(${duration(event.at - begun.at)})`
      open.delete(key)
      continue
    }
    const text = describe(event)
    if (text === undefined) continue
    const depth = event.type.startsWith('run.') ? 0 : event.path.split('/').length + ('node' in event ? 0 : 1)
    const line = { at: event.at, text: '  '.repeat(depth) + safeLine(text) }
    lines.push(line)
    if (event.type === 'call.started' || event.type === 'node.started') open.set(key, line)
  }
  return lines.map(({ at, text }) => `${`+${duration(at - start)}`.padStart(9)}  ${text}`).join('\n')
}

function ending(event: Of<'call.finished' | 'node.completed' | 'node.failed'>): string {
  if (event.type === 'node.completed') return ''
  if (event.type === 'node.failed') return `failed: ${safeLine(event.error.message, 160)} `
  if (event.result.status !== 'ok') return `${describeResult(event.result)} `
  if (event.kind !== 'model' && event.kind !== 'summary') return `→ ${preview(event.result.output, 70) || 'ok'} `
  const { usage, calls, text } = event.result.output as ModelReply
  const said = calls.length > 0 ? `calls ${calls.map((call) => call.name).join(', ')}` : text
  return `→ ${preview(said, 70)} [${tokens(usage)}] `
}

function describe(event: RunEvent): string | undefined {
  switch (event.type) {
    case 'run.started':
      return `started with ${preview(event.input)}`
    case 'run.waiting':
      return event.wakeAt ? `waiting, at most until ${new Date(event.wakeAt).toISOString()}` : 'waiting'
    case 'run.failed':
    case 'run.halted':
      return `${event.type.slice(4)}: ${event.error.message}`
    case 'run.forked':
      return 'forked here; the steps above are those of the first run'
    case 'run.retried':
      return `retried${event.by ? ` by ${event.by}` : ''}`
    case 'run.updated':
      return `updated${event.by ? ` by ${event.by}` : ''} with ${preview(event.update)}`
    case 'update.refused':
      return `update refused: ${event.error.message}`
    case 'run.migrated':
      return `migrated to version ${event.version}`
    case 'message.sent':
      return `message ${event.name} ${preview(event.data)}`
    case 'message.dropped':
      return `message ${event.name} dropped: ${event.reason}`
    case 'run.resumed':
    case 'run.completed':
    case 'run.cancelling':
    case 'run.cancelled':
      return event.type.slice(4)
    case 'node.started':
      return `node ${event.node}`
    case 'node.retrying':
      return `node ${event.node} retries (attempt ${event.attempt}): ${event.error.message}`
    case 'branch.failed':
      return `branch ${event.branch} failed: ${event.error.message}`
    case 'call.started':
      return `${event.branch === undefined ? '' : `[${event.branch}] `}${event.kind} ${event.name} ${preview(event.args, 70)}`
    case 'data.emitted':
      return `emitted ${preview(event.data)}`
    case 'request.opened':
      return `${event.request.kind} ${event.request.id} opened: ${event.request.summary}`
    case 'request.closed': {
      const by = 'by' in event.resolution && event.resolution.by ? ` by ${event.resolution.by}` : ''
      return `request ${event.id} ${event.resolution.status}${by}`
    }
    case 'action.prepared':
      return `prepared: ${event.prepared.summary}`
    case 'action.started':
      return 'intent recorded, sending'
    case 'action.lost':
      return `outcome unknown: ${event.reason}`
    case 'action.settled':
      return `settled: ${event.ending.status}`
    default:
      return undefined
  }
}
