import { getToken } from './token.ts'

/** A refusal by the server, or with status 0, no reply at all. */
export class ApiError extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

const SHARED_MS = 200
const shared = new Map<string, Promise<unknown>>()

/** A path relative to the page, with its parts escaped and the absent parameters left out. */
export function path(parts: string[], query: Record<string, string | number | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]))
  return parts.map(encodeURIComponent).join('/') + (given.length > 0 ? `?${new URLSearchParams(given)}` : '')
}

/** Sends a request with the token, and throws an `ApiError` unless it succeeds. */
export async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const headers = { ...init.headers, authorization: `Bearer ${getToken()}` }
  const response = await fetch(url, { ...init, headers }).catch(noReply)
  if (response.ok) return response
  const body = await response.json().catch(() => undefined)
  throw new ApiError(response.status, body?.error?.message ?? `The server answered with status ${response.status}.`)
}

/** Reads JSON. Components that ask for one path together share a request. A server that hangs counts as down. */
export function get<Value>(url: string): Promise<Value> {
  if (!shared.has(url)) {
    const reading = send(url, { signal: AbortSignal.timeout(20_000) })
    shared.set(
      url,
      reading.then((response) => response.json().catch(noReply)),
    )
    setTimeout(() => shared.delete(url), SHARED_MS)
  }
  return shared.get(url) as Promise<Value>
}

/** Makes the next read of every path a new request. */
export function forgetReads(): void {
  shared.clear()
}

/** Sends JSON. With a `key`, sending it again starts nothing new. */
export async function post<Value>(url: string, body: object = {}, key?: string): Promise<Value> {
  const headers = { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) }
  return (await send(url, { method: 'POST', headers, body: JSON.stringify(body) })).json().catch(noReply)
}

function noReply(): never {
  throw new ApiError(0, 'The server did not answer.')
}
