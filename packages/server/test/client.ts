import type { RunEvent, RuntimeOptions } from '@capstan/core'
import { bearerToken, createHandler, type HandlerOptions } from '../src/index.ts'
import { bank } from './bank.ts'

export const tokens = { ann: 'token-of-ann-0123456789', bob: 'token-of-bob-0123456789' }
const operatorToken = 'token-of-operator-0123456789'

/** A position to adopt. */
export const gold = { venue: 'vault', account: 'own', asset: 'GOLD', amount: '2', averageCostUsd: '10' }

/** Calls an API as the holder of a token. A body that is not a string is sent as JSON. */
export function client(send: (request: Request) => Promise<Response>, token?: string, base = 'http://localhost') {
  const raw = (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) =>
    send(
      new Request(base + path, {
        method,
        body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
        headers: { ...(token && { authorization: `Bearer ${token}` }), 'content-type': 'application/json', ...headers },
      }),
    )
  async function call(...args: Parameters<typeof raw>) {
    const response = await raw(...args)
    const text = await response.text()
    const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text
    return { status: response.status, headers: response.headers, body, code: body.error?.code }
  }
  return {
    raw,
    call,
    get: (path: string, headers?: Record<string, string>) => call('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: Record<string, string>) => call('POST', path, body, headers),
  }
}

/** A handler over the bank, with a client for each kind of caller. */
export function api(options: Partial<HandlerOptions> = {}, runtimeOptions?: RuntimeOptions) {
  const world = bank(runtimeOptions)
  const [users, operator] = [bearerToken(tokens), bearerToken(operatorToken)]
  const authenticate = (request: Request) => users(request) ?? operator(request)
  const handler = createHandler(world.runtime, { authenticate, mode: 'sandbox', chat: 'echo', ...options })
  return {
    ...world,
    handler,
    ann: client(handler, tokens.ann),
    bob: client(handler, tokens.bob),
    operator: client(handler, operatorToken),
    stranger: client(handler),
  }
}

/** The events in the text of a stream. */
export function eventsIn(text: string): RunEvent[] {
  return [...text.matchAll(/^data: (.*)$/gm)].map((match) => JSON.parse(match[1] as string))
}

/** Gives a user one of everything: a thread, a question, an approval, a payment and an unknown outcome. */
export async function fill(user: ReturnType<typeof client>) {
  await user.post('/runs', { graph: 'echo', input: 'private words', thread: 'diary', wait: true })
  const quiz = { graph: 'quiz', input: { topic: 'private' }, wait: true }
  const run = (await user.post('/runs', quiz, { 'idempotency-key': 'mine' })).body
  const approval = (await user.post('/tools/pay/call', { args: { usd: '100' } })).body.request
  await user.post('/tools/pay/call', { args: { usd: '7' } })
  const unknown = (await user.post('/tools/pay/call', { args: { usd: '9', reply: 'lost' } })).body.request
  return { run, question: run.requests[0], approval, unknown }
}
