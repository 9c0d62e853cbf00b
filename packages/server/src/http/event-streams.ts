import { CapstanError, type RunEvent, toJson } from '@capstan/core'
import type { Context } from 'hono'
import { type SSEStreamingApi, streamSSE } from 'hono/streaming'
import type { Settings } from '../options.ts'
import { API_HEADERS } from './reply.ts'

/** The events of a stream, until `signal` is aborted. */
export type EventSource = (signal: AbortSignal) => AsyncIterable<RunEvent>

/** How many heartbeats a stream may go unread for. */
export const STALLED_BEATS = 4

/** Answers callers with server-sent events. It counts each caller's streams, and ends all when the handler stops. */
export function createEventStreams(
  settings: Settings,
): (c: Context, caller: string | undefined, source: EventSource) => Response {
  const open = new Map<string | undefined, Set<SSEStreamingApi>>()
  settings.signal?.addEventListener('abort', () => {
    for (const streams of open.values()) for (const stream of streams) stream.abort()
  })

  return (c, caller, source) => {
    const streams = open.get(caller) ?? new Set()
    if (streams.size >= settings.maxStreams) {
      throw new CapstanError('TOO_MANY_STREAMS', `You already have ${streams.size} event streams open.`, {
        hint: 'Close one first.',
      })
    }
    const response = streamSSE(c, async (stream) => {
      if (settings.signal?.aborted) return
      open.set(caller, streams.add(stream))
      await relay(source, stream, settings)
      streams.delete(stream)
      if (streams.size === 0) open.delete(caller)
    })
    for (const [name, value] of Object.entries(API_HEADERS)) response.headers.set(name, value)
    response.headers.set('x-accel-buffering', 'no')
    return response
  }
}

/** An event is taken only when the client has read the one before, so nothing piles up behind a slow one. */
async function relay(source: EventSource, stream: SSEStreamingApi, { heartbeatMs, onError }: Settings): Promise<void> {
  const left = new AbortController()
  stream.onAbort(() => left.abort())
  let unreadBeats = 0
  const heartbeat = setInterval(async () => {
    if (++unreadBeats > STALLED_BEATS) return stream.abort()
    await stream.write(':\n\n')
    unreadBeats = 0
  }, heartbeatMs).unref()

  try {
    await stream.write('retry: 1000\n\n')
    for await (const event of source(left.signal)) {
      if (left.signal.aborted) break
      await stream.writeSSE({ data: toJson(event), id: event.type.endsWith('.delta') ? undefined : `${event.seq}` })
    }
  } catch (error) {
    // The client sees the stream end, and comes back from its last id.
    if (!left.signal.aborted) onError(error)
  } finally {
    clearInterval(heartbeat)
  }
}
