import { isDeepStrictEqual } from 'node:util'
import type { CallOptions, Runtime, Tool, ToolResult } from '@capstan/core'
import { mayWait } from './catalog.ts'

const REPEAT_WINDOW_MS = 10 * 60_000
const RECENT_RUNS = 50

/** A call's result, or the run of an earlier call that stands in for it. */
export type Called = { result: ToolResult } | { earlier: string }

/**
 * Makes a caller for which a client's retry starts nothing twice. The runtime already asks a person about a repeated
 * action. This adds that a call that still waits is not asked about again, and that a graph that acted is not rerun.
 */
export function callOnce(runtime: Runtime): (tool: Tool, args: unknown, options: CallOptions) => Promise<Called> {
  const underWay = new Set<{ tool: Tool; args: unknown; done: Promise<unknown> }>()

  async function call(tool: Tool, args: unknown, options: CallOptions): Promise<Called> {
    const { user } = options
    const recent = await runtime.list({ graph: `call:${tool.name}`, user, limit: RECENT_RUNS })
    const earlier = recent.find((run) => run.user === user && isDeepStrictEqual(run.input, args))
    if (earlier) {
      const expired = earlier.requests.some(
        (asked) => asked.kind === 'approval' && Date.parse(asked.expiresAt) < Date.now(),
      )
      if (earlier.status === 'waiting' && !expired) {
        const result = await runtime.result(earlier.id, { user })
        return result ? { result } : { earlier: earlier.id }
      }
      const acted = earlier.actions.some(({ status }) => !['waiting', 'denied', 'not-done'].includes(status))
      const fresh = Date.now() - Date.parse(earlier.updatedAt) < REPEAT_WINDOW_MS
      if (tool.kind === 'graph' && (earlier.status === 'running' || (acted && fresh))) return { earlier: earlier.id }
    }
    return { result: await runtime.call(tool, args, options) }
  }

  return async (tool, args, options) => {
    if (options.id !== undefined || !mayWait(tool)) return { result: await runtime.call(tool, args, options) }
    // Equal calls take turns, so that each sees what the one before it did.
    const before = [...underWay].filter((other) => other.tool === tool && isDeepStrictEqual(other.args, args))
    const done = Promise.allSettled(before.map((other) => other.done)).then(() => call(tool, args, options))
    const turn = { tool, args, done }
    underWay.add(turn)
    return done.finally(() => underWay.delete(turn))
  }
}
