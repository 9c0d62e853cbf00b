import { CapstanError, type RunEvent, toJson } from '@capstan/core'
import type { Settings } from '../options.ts'
import { API_HEADERS } from './reply.ts'

/** Answers a caller with the events that `source` gives, as server-sent events. */
export type OpenStream = (
  user: string | undefined,
  source: (signal: AbortSignal) => AsyncIterable<RunEvent>,
) => Response

/** How many heartbeats a stream may go unread for. */
export const STALLED_BEATS = 4
const HEADERS = { ...API_HEADERS, 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' }

/** Keeps one handler's open streams: it counts them for each caller, and ends them all when `signal` is aborted. */
export function createEventStreams(settings: Settings): OpenStream {
  const open = new Map<string | undefined, Set<AbortController>>()
  settings.signal?.addEventListener('abort', () => {
    for (const streams of open.values()) for (const stream of streams) stream.abort()
  })

  return (user, source) => {
    const streams = open.get(user) ?? new Set()
    if (streams.size >= settings.maxStreams) {
      throw new CapstanError('TOO_MANY_STREAMS', `You already have ${streams.size} event streams open.`, {
        hint: 'Close one first.',
      })
    }
    const stop = new AbortController()
    const events = source(stop.signal)[Symbol.asyncIterator]()
    open.set(user, streams.add(stop))
    stop.signal.addEventListener('abort', () => {
      streams.delete(stop)
      if (streams.size === 0) open.delete(user)
    })
    const body = toBody(events, stop, settings)
    if (settings.signal?.aborted) stop.abort()
    return new Response(body, { headers: HEADERS })
  }
}

/** An event is taken only when the client has read the one before, so nothing piles up behind a slow one. */
function toBody(events: AsyncIterator<RunEvent>, stop: AbortController, { heartbeatMs, onError }: Settings) {
  const encoder = new TextEncoder()
  let cancelled = false
  let unreadBeats = 0

  return new ReadableStream<Uint8Array>({
    start(body) {
      body.enqueue(encoder.encode('retry: 1000\n\n'))
      const heartbeat = setInterval(() => {
        if (body.desiredSize === 1) body.enqueue(encoder.encode(':\n\n'))
        else if (++unreadBeats >= STALLED_BEATS) stop.abort()
      }, heartbeatMs).unref()
      stop.signal.addEventListener('abort', () => {
        clearInterval(heartbeat)
        events.return?.().catch(onError)
        if (!cancelled) body.close()
      })
    },
    async pull(body) {
      unreadBeats = 0
      try {
        const next = await events.next()
        if (next.done) stop.abort()
        else if (!stop.signal.aborted) body.enqueue(encoder.encode(toFrame(next.value)))
      } catch (error) {
        // The client sees the stream end, and comes back from its last id.
        if (!stop.signal.aborted) onError(error)
        stop.abort()
      }
    },
    cancel() {
      cancelled = true
      stop.abort()
    },
  })
}

function toFrame(event: RunEvent): string {
  const id = event.type.endsWith('.delta') ? '' : `id: ${event.seq}\n`
  return `${id}data: ${toJson(event)}\n\n`
}
