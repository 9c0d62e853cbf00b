import { CapstanError, type ErrorInfo } from '../errors/capstan-error.ts'
import type { RunRequest } from './request.ts'

/** How a tool call ended, or that it has not yet. */
export type ToolResult<Output = unknown> =
  | { status: 'ok'; output: Output }
  /** With `output`, an action was done only in part, and that is what it did. */
  | { status: 'error'; error: ErrorInfo; output?: Output }
  | { status: 'denied'; code: string; reason: string; retryable?: boolean }
  /** It needs a person's approval or answer. */
  | { status: 'waiting'; request: RunRequest }
  /** It may or may not have happened. Do not call it again. */
  | { status: 'unknown'; reason: string; request?: RunRequest }

/** A result that is no longer waiting. */
export type FinalResult<Output = unknown> = Exclude<ToolResult<Output>, { status: 'waiting' }>

/**
 * What `ctx.call` throws when a tool does not end in `ok`.
 *
 * @example
 * const wasDenied = (error: unknown) => error instanceof ToolError && error.code === 'OVER_DAILY_LIMIT'
 */
export class ToolError extends CapstanError {
  override name = 'ToolError'
  readonly tool: string
  readonly status: 'error' | 'denied' | 'unknown'
  /** What an action did that was done only in part, such as an order that partly filled. */
  readonly output?: unknown

  constructor(tool: string, result: Exclude<FinalResult, { status: 'ok' }>) {
    const { code, message } =
      result.status === 'error'
        ? result.error
        : { code: result.status === 'denied' ? result.code : 'OUTCOME_UNKNOWN', message: result.reason }
    const retryable =
      result.status === 'error' ? result.error.retryable : result.status === 'denied' && result.retryable
    super(code, message, { retryable })
    this.tool = tool
    this.status = result.status
    if ('output' in result) this.output = result.output
  }
}
