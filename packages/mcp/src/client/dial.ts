import { setTimeout as sleep } from 'node:timers/promises'
import { backOff, CapstanError } from '@capstan/core'
import { SdkHttpError, SseError } from '@modelcontextprotocol/client'
import type { Settings } from './config.ts'
import { createSession, type Session, type SessionOptions } from './session.ts'

/** Options of {@link dial}. */
export interface DialOptions {
  attempts: number
  signal: AbortSignal
  onDoubt(): void
  /** Runs on the open session. If it fails, so does the attempt. */
  greet(session: Session): Promise<void>
}

/** Connects. All attempts share one `timeoutMs`, so a server that hangs holds nobody up for longer. */
export async function dial(settings: Settings, { attempts, signal, onDoubt, greet }: DialOptions): Promise<Session> {
  const deadline = Date.now() + settings.timeoutMs
  let type = firstType(settings)
  let failure = 'The connection was closed.'
  let cause: unknown
  for (let attempt = 1; attempt <= attempts && !signal.aborted && Date.now() < deadline; ) {
    // Some older stdio servers exit when they are probed, so the second attempt does without.
    const probe = type === 'http' || (type === 'stdio' && attempt !== 2)
    const session = createSession(settings, { type, probe, onDoubt })
    const giveUp = () => void session.close(`It did not answer within ${settings.timeoutMs} ms`)
    const timer = setTimeout(giveUp, deadline - Date.now())
    signal.addEventListener('abort', giveUp)
    try {
      await session.open()
      await greet(session)
      return session
    } catch (error) {
      ;[failure, cause] = [session.explain(error), error]
      await session.close(failure)
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', giveUp)
    }
    const status = httpStatus(cause)
    if (status === 401 || status === 403) break
    if (type === 'http' && settings.type === undefined && [400, 404, 405].includes(status)) {
      type = 'sse'
      continue
    }
    type = firstType(settings)
    if (attempt++ < attempts) await sleep(backOff(attempt - 1, 200, 5000), undefined, { signal }).catch(() => {})
  }
  throw new CapstanError('MCP_CONNECT_FAILED', `Could not connect to the MCP server "${settings.name}". ${failure}`, {
    hint: 'command' in settings ? 'Check that its command runs in a terminal.' : 'Check its URL and headers.',
  })
}

function firstType(settings: Settings): SessionOptions['type'] {
  if ('command' in settings) return 'stdio'
  return settings.type ?? (/^ws/i.test(settings.url) ? 'websocket' : 'http')
}

function httpStatus(error: unknown): number {
  if (error instanceof SdkHttpError) return error.status
  if (error instanceof SseError) return error.code ?? 0
  // A refused WebSocket handshake has its status only in the message.
  return Number(/Unexpected server response: (\d+)/.exec(String(error))?.[1] ?? 0)
}
