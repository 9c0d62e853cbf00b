import type { ErrorInfo } from '../../errors/capstan-error.ts'
import type { Usage } from '../../model/model.ts'

/** What is known of a call before it starts. */
export interface SpanInfo {
  kind: 'model' | 'tool'
  /** The tool's name, or the model's id. */
  name: string
  runId?: string
  /** The node that made the call. */
  path?: string | readonly string[]
  args?: unknown
  provider?: string
}

/** One model or tool call, with no registered secret in it. */
export interface TraceRecord extends SpanInfo {
  /** When it began, as ISO 8601. */
  time: string
  durationMs: number
  status: 'ok' | 'error' | 'denied' | 'unknown'
  /** A tool's output, or a model's `{ text, calls, finish, model }`. */
  result?: unknown
  error?: ErrorInfo
  usage?: Usage
}
