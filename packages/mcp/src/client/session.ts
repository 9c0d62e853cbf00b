import { setTimeout as sleep } from 'node:timers/promises'
import { inertText, redact } from '@capstan/core'
import {
  Client,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client'
import { IDENTITY } from '../identity.ts'
import { boundedFetch } from './bounded-fetch.ts'
import type { Settings } from './config.ts'
import { stdioTransport } from './stdio-transport.ts'
import { websocketTransport } from './websocket-transport.ts'
import type { Wire } from './wire.ts'

/** One connection to a server. Once it has broken it is replaced, never mended. */
export interface Session {
  client: Client
  transport: Transport
  /** Shakes hands. */
  open(): Promise<void>
  /** Why it is beyond use, once it is. */
  broken?: { reason: string; overflow?: boolean }
  /** Why something failed on it, as a sentence. */
  explain(error: unknown): string
  /** Ends it, failing the calls in flight with `reason`. Safe to repeat. */
  close(reason?: string): Promise<void>
}

/** Options of {@link createSession}. */
export interface SessionOptions {
  type: NonNullable<Settings['type']>
  /** Whether to ask for the newest protocol revision first. */
  probe: boolean
  /** The tool list changed, or the connection may be lost: either way, look again. */
  onDoubt(): void
}

const STDIO_PROBE_MS = 5000

/** Makes a session, not yet open. */
export function createSession(settings: Settings, { type, probe, onDoubt }: SessionOptions): Session {
  let garbage: string | undefined
  let closing: Promise<void> | undefined
  const wire: Wire = {
    maxReplyBytes: settings.maxReplyBytes,
    broke: (reason) => void session.close(reason),
    overflowed() {
      session.broken ??= { reason: `It sent a message of over ${settings.maxReplyBytes} bytes`, overflow: true }
      void session.close('')
    },
    garbage(text) {
      garbage = inertText(redact(text.slice(0, 2000)), 120)
    },
  }
  const transport = createTransport(settings, type, wire)
  const probeMs = type === 'stdio' ? Math.min(STDIO_PROBE_MS, settings.timeoutMs / 3) : settings.timeoutMs
  const client = new Client(IDENTITY, {
    logger: {},
    versionNegotiation: probe ? { mode: 'auto', probe: { timeoutMs: probeMs } } : { mode: 'legacy' },
    listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onDoubt } },
  })
  const cutOff = Promise.withResolvers<void>()

  const session: Session = {
    client,
    transport,
    async open() {
      await Promise.race([client.connect(transport, { timeout: settings.timeoutMs }), cutOff.promise])
      if (session.broken) throw new Error(session.broken.reason)
      client.onclose = () => wire.broke('It closed the connection')
      client.onerror = (error) => {
        // An SSE stream would reconnect by itself, to a session that was never initialised.
        if (error instanceof SseError) wire.broke('Its event stream ended')
        else if (/stream disconnected|reconnect/i.test(error.message)) onDoubt()
      }
    },
    explain(error) {
      const reason = inertText(redact(session.broken?.reason ?? describe(error)), 1000).replace(/\.$/, '')
      return `${reason}.${garbage === undefined ? '' : ` It sent text that is not MCP: "${garbage}".`}`
    },
    close(reason) {
      session.broken ??= { reason: reason ?? 'The connection was closed' }
      cutOff.resolve()
      closing ??= Promise.resolve().then(async () => {
        if (reason === undefined && transport instanceof StreamableHTTPClientTransport) {
          await Promise.race([transport.terminateSession().catch(() => {}), sleep(1000, undefined, { ref: false })])
        }
        await Promise.allSettled([client.close(), transport.close()])
      })
      return closing
    },
  }
  return session
}

function createTransport(settings: Settings, type: SessionOptions['type'], wire: Wire): Transport {
  if ('command' in settings) return stdioTransport(settings, wire)
  if (type === 'websocket') return websocketTransport(settings, wire)
  const Http = type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
  return new Http(new URL(settings.url), {
    fetch: boundedFetch(wire),
    requestInit: { headers: { ...settings.headers } },
  })
}

function describe(error: unknown): string {
  if (error instanceof SdkHttpError) return `It answered HTTP ${error.status}: ${error.message.slice(0, 300)}`
  if (!(error instanceof Error)) return String(error)
  if (!(error.cause instanceof Error)) return error.message
  // The outer messages of a network failure say only "fetch failed".
  return /fetch failed/.test(error.message) ? describe(error.cause) || error.message : error.message
}
