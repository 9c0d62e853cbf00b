/** The wire protocols that the loopback model server speaks. */
export type Api = 'responses' | 'chat' | 'messages' | 'ollama'

/** A reply in no vendor's words. String `args` are sent as they are. Thinking is signed `signature-<request index>`. */
export interface ServedReply {
  text?: string
  thinking?: string
  calls?: readonly { name: string; args?: unknown; id?: string }[]
  finish?: 'length'
  /** How many characters each delta holds. Default 4. */
  pieceLength?: number
}

interface Reply {
  text: string[]
  thinking: string[]
  calls: { id: string; name: string; args: string[] }[]
  length: boolean
  signature: string
}

/** The events in which a vendor would stream a reply. Each reports 10 input tokens, and 5 output tokens. */
export function encodeReply(api: Api, served: ServedReply, turn: number): unknown[] {
  const split = (text = ''): string[] => text.match(new RegExp(`.{1,${served.pieceLength ?? 4}}`, 'gsu')) ?? []
  return { responses, chat, messages, ollama }[api]({
    text: split(served.text),
    thinking: split(served.thinking),
    calls: (served.calls ?? []).map(({ name, args = {}, id }, index) => ({
      id: id ?? `call_${turn}_${index}`,
      name,
      args: split(typeof args === 'string' ? args : JSON.stringify(args)),
    })),
    length: served.finish === 'length',
    signature: `signature-${turn}`,
  })
}

/** One event as bytes on the wire. */
export function frame(api: Api, event: unknown): string {
  const data = typeof event === 'string' ? event : JSON.stringify(event)
  if (api === 'ollama') return `${data}\n`
  const type = (event as { type?: string } | null)?.type
  return `${type ? `event: ${type}\n` : ''}data: ${data}\n\n`
}

type Item = { type?: string; role?: string; output?: string; content?: string | Item[] }

/** The texts of the tool results in a request. */
export function toolResults(api: Api, body: { input?: Item[]; messages?: Item[] }): string[] {
  const items = body.input ?? body.messages ?? []
  if (api === 'responses')
    return items.flatMap((item) => (item.type === 'function_call_output' ? `${item.output}` : []))
  if (api !== 'messages') return items.flatMap((item) => (item.role === 'tool' ? `${item.content}` : []))
  const blocks = items.flatMap(({ content }) => (Array.isArray(content) ? content : []))
  return blocks.flatMap((block) => (block.type === 'tool_result' ? `${block.content}` : []))
}

function responses({ text, thinking, calls, length, signature }: Reply): unknown[] {
  const events: unknown[] = [{ type: 'response.created', response: { status: 'in_progress', output: [] } }]
  const output: unknown[] = []
  const add = (item: { type: string } & Record<string, unknown>, kind: string, pieces: string[]): void => {
    const output_index = output.push(item) - 1
    events.push({ type: 'response.output_item.added', output_index, item: { type: item.type, id: item.id } })
    for (const delta of pieces) events.push({ type: `response.${kind}.delta`, output_index, delta })
    events.push({ type: 'response.output_item.done', output_index, item })
  }
  if (thinking.length > 0) {
    const summary = [{ type: 'summary_text', text: thinking.join('') }]
    add({ type: 'reasoning', id: 'rs_1', summary, encrypted_content: signature }, 'reasoning_summary_text', thinking)
  }
  if (text.length > 0) {
    const content = [{ type: 'output_text', text: text.join(''), annotations: [] }]
    add({ type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content }, 'output_text', text)
  }
  for (const { id, name, args } of calls) {
    add(
      { type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: args.join('') },
      'function_call_arguments',
      args,
    )
  }
  const status = length ? 'incomplete' : 'completed'
  const incomplete_details = length ? { reason: 'max_output_tokens' } : null
  const usage = { input_tokens: 10, output_tokens: 5 }
  return [...events, { type: `response.${status}`, response: { status, incomplete_details, output, usage } }]
}

function chat({ text, thinking, calls, length }: Reply): unknown[] {
  const chunk = (delta: unknown, finish_reason: string | null = null) => ({
    choices: [{ index: 0, delta, finish_reason }],
  })
  return [
    chunk({ role: 'assistant' }),
    ...thinking.map((reasoning_content) => chunk({ reasoning_content })),
    ...text.map((content) => chunk({ content })),
    ...calls.flatMap(({ id, name, args }, index) => [
      chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
      ...args.map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
    chunk({}, length ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'),
    { choices: [], usage: { prompt_tokens: 10, completion_tokens: 5 } },
  ]
}

function messages({ text, thinking, calls, length, signature }: Reply): unknown[] {
  const message = { type: 'message', role: 'assistant', content: [], usage: { input_tokens: 10, output_tokens: 1 } }
  const events: unknown[] = [{ type: 'message_start', message }]
  let index = 0
  const add = (content_block: unknown, deltas: unknown[]): void => {
    events.push({ type: 'content_block_start', index, content_block })
    for (const delta of deltas) events.push({ type: 'content_block_delta', index, delta })
    events.push({ type: 'content_block_stop', index: index++ })
  }
  if (thinking.length > 0) {
    add({ type: 'thinking', thinking: '', signature: '' }, [
      ...thinking.map((piece) => ({ type: 'thinking_delta', thinking: piece })),
      { type: 'signature_delta', signature },
    ])
  }
  if (text.length > 0)
    add(
      { type: 'text', text: '' },
      text.map((piece) => ({ type: 'text_delta', text: piece })),
    )
  for (const { id, name, args } of calls) {
    add(
      { type: 'tool_use', id, name, input: {} },
      args.map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    )
  }
  const stop_reason = length ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn'
  return [
    ...events,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ]
}

function ollama({ text, thinking, calls, length }: Reply): unknown[] {
  const chunk = (part: object) => ({ message: { role: 'assistant', content: '', ...part }, done: false })
  const parse = (args: string): unknown => {
    try {
      return JSON.parse(args || '{}')
    } catch {
      return args
    }
  }
  return [
    ...thinking.map((piece) => chunk({ thinking: piece })),
    ...text.map((content) => chunk({ content })),
    ...calls.map(({ id, name, args }) =>
      chunk({ tool_calls: [{ id, function: { name, arguments: parse(args.join('')) } }] }),
    ),
    { ...chunk({}), done: true, done_reason: length ? 'length' : 'stop', prompt_eval_count: 10, eval_count: 5 },
  ]
}
