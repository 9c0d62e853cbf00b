import type { FetchLike } from '@modelcontextprotocol/client'
import type { Wire } from './wire.ts'

const [LF, CR] = [10, 13]

/** A `fetch` that stops reading at a message over the limit: one event of an event stream, or any other whole body. */
export function boundedFetch(wire: Wire): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init)
    if (response.body === null) return response
    const events = response.headers.get('content-type')?.includes('text/event-stream')
    let size = 0
    let previous = 0
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        if (!events) size += chunk.length
        for (let at = 0; events && at < chunk.length && size <= wire.maxReplyBytes; at++) {
          const byte = chunk[at] as number
          size = byte === LF && previous === LF ? 0 : size + 1
          if (byte !== CR) previous = byte
        }
        if (size <= wire.maxReplyBytes) return controller.enqueue(chunk)
        wire.overflowed()
        controller.error(new Error('The message is too large.'))
      },
    })
    return Object.defineProperty(new Response(response.body.pipeThrough(meter), response), 'url', {
      value: response.url,
    })
  }
}
