import type { GenerateOptions, ModelReply, ToolCall } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'
import type { OpenAI } from 'openai'

type Event = OpenAI.Responses.ResponseStreamEvent
type Response = OpenAI.Responses.Response
type Item = OpenAI.Responses.ResponseOutputItem

/** A reply's items in their order. Text and calls are on the message already, so these only say where they go. */
export type ResponsePart =
  | OpenAI.Responses.ResponseReasoningItem
  | { type: 'message'; length: number; phase?: 'commentary' | 'final_answer' }
  | { type: 'function_call' }

/** What parts one message of a reply from the next, in its text. */
export const PARAGRAPH = '\n\n'

/** A reply that was not streamed, as the one event that would have ended it. */
export function wholeResponse(body: unknown): Event[] {
  const response = body as Response
  if (response.error) throw response
  if (!response.output) throw new TypeError('It holds no output')
  return [{ type: 'response.completed', response, sequence_number: 0 }]
}

/** Puts a reply together from its events, passing on text and thinking as they come. */
export async function readResponse(
  events: AsyncIterable<Event> | Iterable<Event>,
  wire: Wire,
  { onDelta, onActivity }: GenerateOptions,
): Promise<ModelReply> {
  const items: Item[] = []
  const places: { text?: string; thinking?: string } = {}
  const say = (type: 'text' | 'thinking', place: string, text: string): void => {
    if (!text) return
    onDelta?.({ type, text: (places[type] ?? place) === place ? text : PARAGRAPH + text })
    places[type] = place
  }
  let response: Response | undefined
  for await (const event of events) {
    onActivity?.()
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        say('text', `${event.output_index}`, event.delta)
        break
      case 'response.reasoning_text.delta':
        say('thinking', `${event.output_index}`, event.delta)
        break
      case 'response.reasoning_summary_text.delta':
        say('thinking', `${event.output_index}.${event.summary_index}`, event.delta)
        break
      case 'response.output_item.done':
        items.push(event.item)
        break
      case 'response.completed':
      case 'response.incomplete':
        response = event.response
        break
      case 'response.failed':
        throw { error: event.response.error }
      case 'error':
        throw event
    }
  }
  if (!response) throw cutOff()
  const reply = toReply(items.length >= (response.output?.length ?? 0) ? items : response.output, response, wire)
  if (places.thinking === undefined) say('thinking', '', reply.thinking ?? '')
  if (places.text === undefined) say('text', '', reply.text)
  return reply
}

function toReply(items: readonly Item[], { status, incomplete_details, usage }: Response, wire: Wire): ModelReply {
  if (status && status !== 'completed' && status !== 'incomplete')
    throw new TypeError(`It ended with the status "${status}"`)
  const texts: string[] = []
  const thoughts: string[] = []
  const calls: ToolCall[] = []
  const parts: ResponsePart[] = []
  let refused = incomplete_details?.reason === 'content_filter'
  for (const item of items) {
    if (item.type === 'message') {
      refused ||= item.content.some((part) => part.type === 'refusal')
      const text = item.content.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('')
      if (!text) continue
      texts.push(text)
      parts.push({ type: 'message', length: text.length, ...(item.phase && { phase: item.phase }) })
    } else if (item.type === 'reasoning') {
      const { type, id, summary = [], content, encrypted_content } = item
      thoughts.push(...[...summary, ...(content ?? [])].map(({ text }) => text).filter(Boolean))
      // Nothing is stored at the server, so an item can be sent back only with its encrypted content.
      if (encrypted_content) parts.push({ type, id, summary, encrypted_content })
    } else if (item.type === 'function_call') {
      calls.push({ id: item.call_id, name: item.name, arguments: item.arguments })
      parts.push({ type: 'function_call' })
    }
  }
  // OpenAI refuses reasoning that leads to nothing.
  while (parts.at(-1)?.type === 'reasoning') parts.pop()
  return wire.toReply({
    text: texts.join(PARAGRAPH),
    thinking: thoughts.join(PARAGRAPH),
    calls,
    finish: refused ? 'refusal' : status === 'incomplete' ? 'length' : status ? 'stop' : undefined,
    usage: {
      inputTokens: tokenCount(usage?.input_tokens),
      outputTokens: tokenCount(usage?.output_tokens),
      cachedInputTokens: tokenCount(usage?.input_tokens_details?.cached_tokens),
    },
    parts: parts.some((part) => part.type === 'reasoning' || 'phase' in part) ? parts : undefined,
  })
}
