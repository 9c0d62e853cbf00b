import { CapstanError, toErrorInfo } from '../../errors/capstan-error.ts'
import { checkNumbers } from '../../errors/check-numbers.ts'
import { checkOptions } from '../../errors/check-options.ts'
import type { Clock } from '../../value/clock.ts'
import { redactValue } from '../../value/redact-value.ts'
import type { FunctionTool, ToolContext } from '../tool.ts'
import type { FinalResult } from '../tool-result.ts'
import { type BreakerOptions, circuitBreaker } from './circuit-breaker.ts'
import { classifyFailure } from './classify-failure.ts'
import { type CallRetryOptions, retryCall } from './retry-call.ts'
import { withTimeout } from './with-timeout.ts'

/**
 * Timeouts, retries and circuit breakers of tools. `false` turns one off. Actions get none of these: they are sent
 * once, and reconciled.
 *
 * - A `CapstanError` is an answer: it is not retried, and does not count for the breaker, unless it is `retryable`.
 * - A timeout, a lost connection or a server's error is retried on a read, and ends any other tool as `unknown`.
 * - Anything else that is thrown is an `error`, and counts for the breaker. There is one for each tool and user.
 */
export interface ToolReliability {
  /** Time allowed for one attempt of a tool that sets none. Default 30 seconds. */
  timeoutMs?: number | false
  /** Applies to read-only tools alone. */
  retry?: CallRetryOptions | false
  breaker?: BreakerOptions | false
}

/** Executes function tools. */
export interface ToolRunner {
  /** Never rejects. The result holds no registered secret. */
  run(tool: FunctionTool, args: unknown, ctx: ToolContext): Promise<FinalResult>
}

/** Runs each call inside its breaker, each retry inside the call, and a timeout around each attempt. */
export function createToolRunner(options: ToolReliability | undefined, clock: Clock): ToolRunner {
  const { timeoutMs = 30_000, retry = {}, breaker = {} } = options ?? {}
  checkOptions(options ?? {}, ['timeoutMs', 'retry', 'breaker'], { of: 'reliability' })
  checkNumbers(timeoutMs === false ? {} : { timeoutMs }, { timeoutMs: 1 }, 'reliability')
  checkPart(retry, { attempts: 1, initialDelayMs: 0, maxDelayMs: 0 }, 'reliability.retry')
  checkPart(breaker, { failures: 1, cooldownMs: 0 }, 'reliability.breaker')
  const guard = breaker && circuitBreaker({ ...breaker, clock })
  const defaultMs = timeoutMs || Number.POSITIVE_INFINITY
  const { attempts, initialDelayMs, maxDelayMs } = retry || {}

  return {
    async run(tool, args, ctx) {
      const { signal, user } = ctx
      const { name } = tool
      if (signal.aborted) return cancelled(name)
      const limits = { timeoutMs: tool.timeoutMs ?? defaultMs, name, signal, clock }
      const once = () => withTimeout((attempt) => tool.execute(args, contextFor(ctx, attempt)), limits)
      const call =
        retry && tool.readOnly ? () => retryCall(once, { attempts, initialDelayMs, maxDelayMs, signal, clock }) : once
      try {
        return { status: 'ok', output: redactValue(await (guard ? guard({ name, user, signal }, call) : call())) }
      } catch (error) {
        return toFailure(tool, error, signal.aborted)
      }
    },
  }
}

function toFailure({ name, readOnly }: FunctionTool, error: unknown, aborted: boolean): FinalResult {
  const kind = classifyFailure(error)
  const network = kind === 'unavailable' || kind === 'cut-off'
  const info = toErrorInfo(error, network ? 'TOOL_UNAVAILABLE' : 'TOOL_FAILED')
  if (network && !(error instanceof CapstanError))
    info.message = `${name} could not reach its service (${info.message}).`
  if (network && readOnly) info.retryable = true
  // A service that fails, or whose reply cannot be read, may have done the work first.
  const inDoubt = aborted || kind === 'cut-off' || info.code === 'SERVICE_ERROR' || info.code === 'SERVICE_BAD_REPLY'
  if (readOnly || !inDoubt) return aborted ? cancelled(name) : { status: 'error', error: info }
  const cause = aborted ? `${name} was cancelled while it ran.` : info.message
  return { status: 'unknown', reason: `${cause} It may or may not have taken effect: check before calling it again.` }
}

const cancelled = (name: string): FinalResult => ({
  status: 'error',
  error: { code: 'CANCELLED', message: `The call to ${name} was cancelled.` },
})

function checkPart(options: object | false, least: Record<string, number>, of: string): void {
  checkOptions(options || {}, Object.keys(least), { of })
  checkNumbers(options || {}, least, of)
}

/** The caller's context with the signal of one attempt, which is made only if the tool reads it. */
function contextFor(ctx: ToolContext, attempt: { readonly signal: AbortSignal }): ToolContext {
  return Object.assign(attempt, {
    user: ctx.user,
    now: () => ctx.now(),
    journal: <Entry>(name: string) => ctx.journal<Entry>(name),
    holdings: ctx.holdings,
    isCharged: ctx.isCharged,
    positions: ctx.positions,
    hasWorker: ctx.hasWorker,
  })
}
