import { strictEqual } from 'node:assert'

/** What each engine's OpenAI provider is given. Nothing listens at the URL: `fetch` answers within the process. */
export const OPENAI = { model: 'gpt-6-luna', apiKey: 'bench-key', baseURL: 'http://127.0.0.1:9/v1' }

const usage = {
  input_tokens: 1000,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 10,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 1010,
}

/** OpenAI's Responses API as a `fetch`. It streams when asked to, and checks that the last request holds every result. */
export function openaiFetch(nextCall, { size }) {
  return async (_, { body }) => {
    const call = nextCall()
    if (!call) strictEqual(body.split('"function_call_output"').length, size)
    const item = call ? callItem(call) : ANSWER
    const response = {
      id: `resp_${item.id}`,
      object: 'response',
      created_at: 1,
      model: OPENAI.model,
      status: 'completed',
    }
    const whole = { ...response, output: [item], usage }
    if (!body.includes('"stream":true')) return Response.json(whole)
    const place = { output_index: 0, item_id: item.id }
    const events = [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
      { type: 'response.output_item.added', output_index: 0, item: { ...item, status: 'in_progress' } },
      call
        ? { type: 'response.function_call_arguments.delta', ...place, delta: item.arguments }
        : { type: 'response.output_text.delta', ...place, content_index: 0, delta: 'done' },
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response: whole },
    ]
    const text = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
    return new Response(text, { headers: { 'content-type': 'text/event-stream' } })
  }
}

const callItem = ({ id, name, args }) => ({
  type: 'function_call',
  id: `fc_${id}`,
  status: 'completed',
  call_id: id,
  name,
  arguments: JSON.stringify(args),
})

const ANSWER = {
  type: 'message',
  id: 'msg_1',
  status: 'completed',
  role: 'assistant',
  content: [{ type: 'output_text', text: 'done', annotations: [] }],
}
