import { CapstanError, toErrorInfo } from '@capstan/core'
import type { CallToolResult, Tool as Definition } from '@modelcontextprotocol/client'
import { callFailure, neverRan } from './call-failure.ts'
import type { Settings } from './config.ts'
import { dial } from './dial.ts'
import { listTools } from './list-tools.ts'
import type { Session } from './session.ts'

/** How long progress can keep a call alive, unless `timeoutMs` is longer still. */
const MAX_CALL_MS = 3_600_000

/** A lasting link to one server, through as many sessions as it takes. */
export interface Link {
  /** Connects now, unless it is connected. */
  connect(): Promise<unknown>
  /** Sends a call. It is sent again only when it certainly did not reach the tool. */
  call(tool: Definition, args: unknown, options: { signal: AbortSignal; readOnly: boolean }): Promise<CallToolResult>
  /** Why it is not connected, or undefined while it is. */
  problem(): string | undefined
  close(): Promise<void>
}

/** What a link reports. */
export interface LinkEvents {
  /** The server's whole list, unchecked, each time it is read. */
  onTools(listed: unknown[]): Promise<void>
  /** Once for each outage that the health check cannot repair. */
  onOutage(message: string): void
}

/** Makes a link. It checks the server's health, and reconnects, until it is closed. */
export function createLink(settings: Settings, { onTools, onOutage }: LinkEvents): Link {
  const lifetime = new AbortController()
  const inFlight = new Map<Session, number>()
  let current: Session | undefined
  let dialling: Promise<Session> | undefined
  let outage: string | undefined
  let checks = Promise.resolve()
  let adopting = Promise.resolve()
  let queued = false

  const patience = {
    timeout: settings.timeoutMs,
    maxTotalTimeout: Math.max(settings.timeoutMs, MAX_CALL_MS),
    resetTimeoutOnProgress: true,
    // The SDK asks for progress only when something listens.
    onprogress() {},
  }

  const live = () => (current?.broken ? undefined : current)

  async function greet(session: Session): Promise<void> {
    const listed = await listTools(session.client, settings.timeoutMs)
    adopting = adopting.then(() => onTools(listed))
    await adopting
  }

  async function connect(attempts = settings.connectAttempts): Promise<Session> {
    if (lifetime.signal.aborted) {
      throw new CapstanError('MCP_CLOSED', `The connection to the MCP server "${settings.name}" was closed.`, {
        hint: 'Call close() only after the last run that uses its tools.',
      })
    }
    const session = live()
    if (session) return session
    dialling ??= dial(settings, { attempts, signal: lifetime.signal, onDoubt: queueCheck, greet })
      .then(
        (opened) => {
          ;[current, outage] = [opened, undefined]
          return opened
        },
        (error) => {
          outage = toErrorInfo(error).message
          throw error
        },
      )
      .finally(() => {
        dialling = undefined
      })
    return dialling
  }

  // Reading the list is the health check: it also finds changes that the server did not announce.
  async function check(): Promise<void> {
    queued = false
    await dialling?.catch(() => {})
    const session = live()
    await (session && greet(session).catch((error) => retire(session, error)))
    const known = outage !== undefined
    await connect(known ? 1 : undefined).catch((error) => {
      if (!known && !lifetime.signal.aborted) onOutage(toErrorInfo(error).message)
    })
  }

  /** Calls in flight are left to end, and the last of them closes the session. */
  async function retire(session: Session, error: unknown): Promise<void> {
    if (!inFlight.has(session)) await session.close(session.explain(error))
    else if (current === session) current = undefined
  }

  function queueCheck(): void {
    if (queued) return
    queued = true
    checks = checks.then(check).catch(() => {})
  }

  // A server that is busy with a call may be unable to answer anything else.
  const timer = setInterval(() => inFlight.size === 0 && queueCheck(), settings.healthCheckMs).unref()

  async function call(...[tool, args, { signal, readOnly }]: Parameters<Link['call']>): Promise<CallToolResult> {
    for (let mayResend = true; ; mayResend = false) {
      const session = await connect()
      signal.throwIfAborted()
      inFlight.set(session, (inFlight.get(session) ?? 0) + 1)
      try {
        const params = { name: tool.name, arguments: args as Record<string, unknown> }
        // Without its output schema: a call that took effect must not be reported as failed for its reply's shape.
        const toolDefinition = { ...tool, outputSchema: undefined }
        return await session.client.callTool(params, { ...patience, signal, toolDefinition })
      } catch (error) {
        signal.throwIfAborted()
        if (!mayResend || !neverRan(error, session)) throw callFailure(error, { session, settings, tool, readOnly })
        if (current === session) current = undefined
      } finally {
        const left = (inFlight.get(session) ?? 1) - 1
        if (left > 0) inFlight.set(session, left)
        else if (inFlight.delete(session) && session !== current) void session.close('The session expired')
      }
    }
  }

  return {
    connect: () => connect(),
    call,
    problem: () => (live() ? undefined : (outage ?? current?.broken?.reason ?? 'It is not connected.')),
    async close() {
      lifetime.abort()
      clearInterval(timer)
      await dialling?.catch(() => {})
      await Promise.all([current, ...inFlight.keys()].map((session) => session?.close()))
    },
  }
}
