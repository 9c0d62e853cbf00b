import { CapstanError } from '@capstan/core'
import { ProtocolError, ProtocolErrorCode, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client'
import type { Settings } from './config.ts'
import type { Session } from './session.ts'

/** How the official SDKs report, under the code for bad arguments, that a tool ran and its output broke its schema. */
export const BAD_OUTPUT = /Output validation error|Invalid tools\/call result/i

/** The errors that a server gives before it runs a tool. Any other may have come after. */
const BEFORE_RUNNING: number[] = [
  ProtocolErrorCode.ParseError,
  ProtocolErrorCode.InvalidRequest,
  ProtocolErrorCode.MethodNotFound,
  ProtocolErrorCode.InvalidParams,
  ProtocolErrorCode.MissingRequiredClientCapability,
  ProtocolErrorCode.UnsupportedProtocolVersion,
  ProtocolErrorCode.UrlElicitationRequired,
]

const isRefusal = ({ code, message }: ProtocolError): boolean =>
  BEFORE_RUNNING.includes(code) && !BAD_OUTPUT.test(message)

/** Whether a failed call certainly did not reach the tool: nobody was listening, or the session was unknown. */
export function neverRan(error: unknown, session: Session): boolean {
  if (error instanceof SdkHttpError) {
    // The specification says 404. The reference servers say 400.
    const expired = error.status === 404 || (error.status === 400 && /session/i.test(error.message))
    return expired && session.transport.sessionId !== undefined
  }
  if (!(error instanceof Error)) return false
  return (error as NodeJS.ErrnoException).code === 'ECONNREFUSED' || neverRan(error.cause, session)
}

interface FailedCall {
  session: Session
  settings: Settings
  tool: { name: string }
  readOnly: boolean
}

/** The error for a call that got no result. None is retryable: a call that may have run is not sent again. */
export function callFailure(error: unknown, { session, settings, tool, readOnly }: FailedCall): CapstanError {
  const call = `"${tool.name}" on the MCP server "${settings.name}"`
  const turnedAway = error instanceof SdkHttpError && error.status < 500 && error.status !== 408
  const refused = error instanceof ProtocolError && (readOnly || isRefusal(error))
  if (refused || turnedAway || neverRan(error, session)) {
    return new CapstanError('MCP_CALL_REFUSED', `${call} was refused. ${session.explain(error)}`)
  }
  const timedOut = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout
  const isSilence = timedOut && !/total/i.test(error.message)
  const what = `${call} gave no result. ${session.explain(isSilence ? `It was silent for ${settings.timeoutMs} ms` : error)}`
  if (!readOnly) return new CapstanError('OUTCOME_UNKNOWN', what)
  if (session.broken?.overflow) {
    return new CapstanError('MCP_REPLY_TOO_LARGE', what, { hint: 'Ask for less, or raise maxReplyBytes.' })
  }
  return new CapstanError(timedOut ? 'MCP_TIMEOUT' : 'MCP_NO_RESULT', what, { hint: 'Try again later.' })
}
