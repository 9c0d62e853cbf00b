import type { RunEvent } from '@capstan/core'
import { describeResult } from '../render/call.ts'
import { duration, preview } from '../render/units.ts'
import { note, write } from '../terminal/output.ts'

const TOOL_CALLS = new Set(['read', 'write', 'action', 'batch'])

/** Shows a run as it goes: a line on stderr for each tool call, and the model's text on stdout. */
export interface Progress {
  show(event: RunEvent): void
  /** Ends a line of streamed text, if one is open. */
  endLine(): void
  /** Prints as much of the final answer as has not been streamed. */
  finish(answer: string): void
}

/** `streamPath` is the path of the agent whose text is the answer. Without it no text is streamed. */
export function createProgress(streamPath?: string): Progress {
  const started = new Map<number, number>()
  let streamed = { call: -1, text: '' }
  let lineOpen = false

  function stream(text: string): void {
    if (text === '') return
    write(text)
    streamed.text += text
    lineOpen = !text.endsWith('\n')
  }
  function endLine(): void {
    if (lineOpen) write('\n')
    lineOpen = false
  }
  function line(text: string): void {
    endLine()
    note(text)
  }

  return {
    endLine,
    show(event) {
      if (event.type === 'text.delta' && event.path.split('/').slice(0, -1).join('/') === streamPath) {
        const again = event.call === streamed.call && event.offset < streamed.text.length
        if (again) line('· The reply was cut off and starts again.')
        if (again || event.call !== streamed.call) {
          endLine()
          streamed = { call: event.call, text: '' }
        }
        // After a missed piece the rest is held back, and `finish` prints it.
        if (event.offset === streamed.text.length) stream(event.text)
      } else if (event.type === 'call.started') {
        if (event.kind === 'summary') line('· Older turns are being summarised.')
        const isTool = TOOL_CALLS.has(event.kind) || (event.kind === 'child' && event.slot !== undefined)
        if (!isTool) return
        started.set(event.call, event.at)
        line(`→ ${preview(event.name)} ${preview(event.args, 160)}`)
      } else if (event.type === 'call.finished' && (TOOL_CALLS.has(event.kind) || started.has(event.call))) {
        const since = started.get(event.call)
        started.delete(event.call)
        const took = since === undefined || event.kind === 'action' ? '' : ` (${duration(event.at - since)})`
        line(
          `${event.result.status === 'ok' ? '✓' : '✗'} ${preview(event.name)} ${describeResult(event.result)}${took}`,
        )
      } else if (event.type === 'data.emitted') {
        line(`· ${preview(event.data, 400)}`)
      }
    },
    finish(answer) {
      if (answer.trim() !== streamed.text.trim()) {
        if (!answer.startsWith(streamed.text)) endLine()
        stream(answer.startsWith(streamed.text) ? answer.slice(streamed.text.length) : answer)
      }
      endLine()
    },
  }
}
