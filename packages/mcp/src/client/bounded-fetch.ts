import type { FetchLike } from '@modelcontextprotocol/client'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { quoteLongNumbers } from './exact-numbers.ts'
import type { Wire } from './wire.ts'

/** A `fetch` that reads each message before the SDK does: to stop at one over the limit, and to keep long numbers. */
export function boundedFetch(wire: Wire): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init)
    if (response.body === null) return response
    const isStream = response.headers.get('content-type')?.includes('text/event-stream')
    const body = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(isStream ? eachEvent(wire) : wholeBody(wire))
      .pipeThrough(new TextEncoderStream())
    return Object.defineProperty(new Response(body, response), 'url', { value: response.url })
  }
}

function overflow(wire: Wire): never {
  wire.overflowed()
  throw new Error('The message is too large.')
}

function wholeBody(wire: Wire): TransformStream<string, string> {
  let text = ''
  let bytes = 0
  return new TransformStream({
    transform(chunk) {
      bytes += Buffer.byteLength(chunk)
      if (bytes > wire.maxReplyBytes) overflow(wire)
      text += chunk
    },
    flush: (output) => output.enqueue(quoteLongNumbers(text)),
  })
}

function eachEvent(wire: Wire): TransformStream<string, string> {
  let output: TransformStreamDefaultController<string>
  const parser = createParser({
    maxBufferSize: wire.maxReplyBytes,
    onError: ({ type }) => type === 'max-buffer-size-exceeded' && overflow(wire),
    onRetry: (ms) => output.enqueue(`retry: ${ms}\n\n`),
    onEvent(event) {
      if (Buffer.byteLength(event.data) > wire.maxReplyBytes) overflow(wire)
      output.enqueue(writeEvent(event))
    },
  })
  return new TransformStream({
    start(controller) {
      output = controller
    },
    transform: (chunk) => parser.feed(chunk),
  })
}

function writeEvent({ event, id, data }: EventSourceMessage): string {
  const fields = Object.entries({ event, id, data: quoteLongNumbers(data).replaceAll('\n', '\ndata: ') })
  const lines = fields.map(([name, value]) => (value === undefined ? '' : `${name}: ${value}\n`))
  return `${lines.join('')}\n`
}
