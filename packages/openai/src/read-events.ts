import { boundedBody, isWholeReply } from '@capstan/core/provider'
import { createParser } from 'eventsource-parser'

/** Stands for the `[DONE]` that ends a Chat stream, which the SDK's own reader would hide. */
export const DONE = {}

/** The events of a reply. One that came as a single JSON body is turned into events by `fromWhole`. */
export async function* readEvents<Event>(
  response: Response,
  fromWhole: (body: unknown) => Event[],
): AsyncGenerator<Event> {
  const isWhole = isWholeReply(response)
  const decoder = new TextDecoder()
  const arrived: string[] = []
  const parser = createParser({ onEvent: ({ data }) => void arrived.push(data) })
  const parsed = () => arrived.splice(0).filter(Boolean).map(parse) as Event[]
  let whole = ''
  for await (const bytes of boundedBody(response)) {
    const text = decoder.decode(bytes, { stream: true })
    if (isWhole) whole += text
    else parser.feed(text)
    for (const event of parsed()) yield event
  }
  // Some servers leave out the blank line after their last event.
  if (!isWhole) parser.feed('\n\n')
  for (const event of isWhole ? fromWhole(JSON.parse(whole)) : parsed()) yield event
}

function parse(data: string): unknown {
  if (data.startsWith('[DONE]')) return DONE
  const event = JSON.parse(data)
  if (event?.error) throw event
  return event
}
