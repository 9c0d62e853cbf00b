import type { IncomingMessage, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { PRIVATE_ROUTES } from './account.ts'
import type { Fault, Faults } from './faults.ts'
import { PUBLIC_ROUTES } from './market-data.ts'
import type { World } from './prices.ts'
import { Refusal } from './refusal.ts'
import { checkSignature } from './signature.ts'
import type { State } from './state.ts'

/** A request that the exchange received. */
export interface SandboxRequest {
  method: string
  path: string
  params: Record<string, string>
}

/** What serving a request needs. */
export interface Venue {
  faults: Faults
  log(request: SandboxRequest): void
  /** Runs with the state to itself, after resting orders have been matched. */
  transact<Result>(work: (state: State, world: World) => Result): Result
}

type Reply = [status: number, body: unknown]

const MAX_BODY_CHARS = 16_384
const CANNED: Partial<Record<Fault['kind'], Reply>> = {
  '5xx': [503, { code: -1007, msg: 'Timeout waiting for response from backend server. Send status unknown.' }],
  html: [200, '<html><body><h1>One moment, please</h1></body></html>'],
  '429': [429, { code: -1003, msg: 'Too many requests.' }],
  '451': [451, { code: 0, msg: 'Service unavailable from a restricted location.' }],
}

function send(response: ServerResponse, [status, body]: Reply): void {
  const isPage = typeof body === 'string'
  response.writeHead(status, {
    'content-type': isPage ? 'text/html' : 'application/json',
    'x-simulated': 'true',
    ...(status === 429 && { 'retry-after': '1' }),
  })
  response.end(isPage ? body : JSON.stringify(body))
}

/** Answers one HTTP request as Binance's spot API would, or as a waiting fault says. */
export async function serve(venue: Venue, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = 'GET', url = '/' } = request
  const [path = '', query = ''] = url.split('?')
  let body = ''
  for await (const chunk of request) if (body.length < MAX_BODY_CHARS) body += chunk
  const params = Object.fromEntries(new URLSearchParams(`${query}&${body}`))
  const route = `${method} ${path}`
  venue.log({ method, path, params })
  const { fault, struck } = venue.faults.take(route) ?? {}

  function answer(): Reply {
    const [open, signed] = [PUBLIC_ROUTES[route], PRIVATE_ROUTES[route]]
    try {
      return venue.transact((state, world) => {
        if (open) return [200, open(world, params)]
        if (!signed) throw new Refusal(-1020, 'The sandbox does not have this endpoint.', 404)
        checkSignature({ apiKey: request.headers['x-mbx-apikey'], payload: query + body, params }, world.now)
        return [200, signed({ state, world, params, fault })]
      })
    } catch (error) {
      if (error instanceof Refusal) return [error.status, { code: error.code, msg: error.message }]
      return [500, { code: -1000, msg: `The sandbox failed: ${error}` }]
    }
  }

  if (!fault) return send(response, answer())
  if (fault.kind === 'slow') await sleep(fault.delayMs ?? 1000, undefined, { ref: false })
  const canned = CANNED[fault.kind]
  const silent = fault.kind === 'hang' || fault.kind === 'drop'
  if (!canned && !silent) send(response, answer())
  else if (fault.accept !== false && fault.kind !== '429' && fault.kind !== '451') answer()
  if (canned) send(response, canned)
  if (fault.kind === 'drop') request.socket.destroy()
  struck?.()
}
