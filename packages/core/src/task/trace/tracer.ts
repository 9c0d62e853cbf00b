import { toErrorInfo } from '../../errors/capstan-error.ts'
import type { ModelReply } from '../../model/model.ts'
import type { Outcome } from '../../money/action.ts'
import type { FinalResult } from '../../tool/tool-result.ts'
import { redactValue } from '../../value/redact-value.ts'
import { inSpan, registeredProvider } from './otel-span.ts'
import type { SpanInfo, TraceRecord } from './trace-record.ts'

export type { SpanInfo, TraceRecord }

/** Records calls. */
export interface Tracer {
  /** Runs `fn` and passes on what it returns or throws: a `ModelReply`, or a tool's `FinalResult` or `Outcome`. */
  span<T>(info: SpanInfo, fn: () => Promise<T>): Promise<T>
}

type Ending = Pick<TraceRecord, 'status' | 'result' | 'error' | 'usage'>

/** Reports each call to `trace`, and to OpenTelemetry where a tracer is registered. With neither, it only calls `fn`. */
export function createTracer(trace?: (record: TraceRecord) => void): Tracer {
  let warned = false
  function warn(error: unknown): void {
    if (!warned) process.emitWarning(`A trace record was lost: ${toErrorInfo(error).message}`)
    warned = true
  }

  async function observe<T>(info: SpanInfo, fn: () => Promise<T>, endSpan?: (record: TraceRecord) => void): Promise<T> {
    const time = new Date().toISOString()
    const start = performance.now()
    // A listener's failure must never turn a call that happened into one that seems to have failed.
    function report(ending: () => Ending): void {
      try {
        const durationMs = Math.round((performance.now() - start) * 1000) / 1000
        const record = redactValue({ ...info, time, durationMs, ...ending() })
        endSpan?.(record)
        Promise.resolve(trace?.(record)).catch(warn)
      } catch (error) {
        warn(error)
      }
    }
    try {
      const value = await fn()
      report(() => (info.kind === 'model' ? replyEnding(value as ModelReply) : toolEnding(value as FinalResult)))
      return value
    } catch (error) {
      report(() => ({ status: 'error', error: toErrorInfo(error) }))
      throw error
    }
  }

  return {
    span(info, fn) {
      const provider = registeredProvider()
      if (provider) return inSpan(provider, info, (end) => observe(info, fn, end))
      return trace ? observe(info, fn) : fn()
    },
  }
}

function replyEnding({ text, calls, finish, model, usage }: ModelReply): Ending {
  return { status: 'ok', result: { text, calls, finish, model }, usage }
}

function toolEnding(result: FinalResult | Outcome): Ending {
  switch (result.status) {
    case 'ok':
    case 'done':
      return { status: 'ok', result: result.output }
    case 'error':
    case 'failed':
      return { status: 'error', error: result.error }
    case 'not-done':
      return { status: 'error', error: { code: result.code ?? 'NOT_DONE', message: result.reason } }
    case 'denied':
      return { status: 'denied', error: { code: result.code, message: result.reason } }
    default:
      return { status: 'unknown', error: { code: 'OUTCOME_UNKNOWN', message: result.reason } }
  }
}
