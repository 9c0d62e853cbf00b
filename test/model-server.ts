import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type Api, encodeReply, frame, type ServedReply, toolResults } from './model-protocols.ts'

/** What the server does for one request: a reply, an HTTP answer, recorded events, or nothing at all. */
export type Turn =
  | string
  | (ServedReply & { cut?: boolean | 'cleanly' })
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | { events: readonly unknown[] }
  | { hang: true }

/** A request as it arrived. `results` are the texts of the tool results in it. */
export interface ServedRequest {
  api: Api
  path: string
  headers: IncomingHttpHeaders
  // biome-ignore lint/suspicious/noExplicitAny: tests reach freely into four vendors' request bodies.
  body: any
  results: string[]
  /** Resolves when the exchange has ended, from either side. */
  closed: Promise<unknown>
}

const APIS: [string, Api][] = [
  ['/responses', 'responses'],
  ['/chat/completions', 'chat'],
  ['/messages', 'messages'],
  ['/api/chat', 'ollama'],
]

/** A loopback server that speaks OpenAI Responses and Chat, Anthropic Messages and Ollama, by the path it is asked on. */
export async function startModelServer(
  script: readonly Turn[] | ((request: ServedRequest, index: number) => Turn | Promise<Turn>),
) {
  const requests: ServedRequest[] = []
  const server = createServer(async (incoming, response) => {
    const path = (incoming.url ?? '').replace(/\?.*/, '')
    if (path === '/api/tags') return send(response, 200, { models: [{ name: 'qwen3:latest', model: 'qwen3:latest' }] })
    if (path.endsWith('/models')) return send(response, 200, { data: [{ id: 'test' }] })
    const body: ServedRequest['body'] = await json(incoming).catch(() => undefined)
    if (body && /\/embed(dings)?$/.test(path)) return send(response, 200, embeddings(body.input))
    const api = APIS.find(([suffix]) => path.endsWith(suffix))?.[1]
    if (!api || !body) return send(response, 404, { error: { message: `Nothing is served at ${path}.` } })
    const closed = once(response, 'close')
    const request = { api, path, headers: incoming.headers, body, results: toolResults(api, body), closed }
    const index = requests.push(request) - 1
    const turn = typeof script === 'function' ? await script(request, index) : script[index]
    answer(response, api, turn ?? { status: 400, body: { error: { message: 'The script has ended.' } } }, index)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close(): Promise<void> {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}

function answer(response: ServerResponse, api: Api, given: Turn, index: number): void {
  const turn = typeof given === 'string' ? { text: given } : given
  if ('hang' in turn) return
  if ('status' in turn) {
    send(response, turn.status, turn.body ?? { error: { message: `Failed with ${turn.status}.` } }, turn.headers)
    return
  }
  const frames = ('events' in turn ? turn.events : encodeReply(api, turn, index)).map((event) => frame(api, event))
  response.writeHead(200, { 'content-type': api === 'ollama' ? 'application/x-ndjson' : 'text/event-stream' })
  if ('cut' in turn && turn.cut) {
    const half = frames.slice(0, Math.floor(frames.length / 2)).join('')
    if (turn.cut === 'cleanly') response.end(half)
    else response.write(half, () => response.socket?.end())
  } else response.end(frames.join('') + (api === 'chat' ? 'data: [DONE]\n\n' : ''))
}

function send(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}): void {
  response.writeHead(status, {
    'content-type': typeof body === 'string' ? 'text/html' : 'application/json',
    ...headers,
  })
  response.end(typeof body === 'string' ? body : JSON.stringify(body))
}

/** Each text as the counts of its letters a to z, in OpenAI's shape and Ollama's at once. */
function embeddings(input: string[]) {
  const vectors = input.map((text) => [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => text.split(letter).length - 1))
  return { embeddings: vectors, data: vectors.map((embedding, index) => ({ index, embedding })).reverse() }
}
