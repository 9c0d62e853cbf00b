import { getToken } from './token.ts'

/** A refusal by the server, or with status 0, no reply at all. */
export class ApiError extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

const NO_REPLY = 'The server did not answer.'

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

/** Reads JSON. A server that hangs counts as one that is down. */
export async function get<Value>(url: string): Promise<Value> {
  return (await send(url, { signal: AbortSignal.timeout(20_000) })).json().catch(noReply)
}

/** Sends JSON. With a `key`, sending it again starts nothing new. */
export async function post<Value>(url: string, body: object = {}, key?: string): Promise<Value> {
  const headers = { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) }
  return (await send(url, { method: 'POST', headers, body: JSON.stringify(body) })).json().catch(noReply)
}

function noReply(): never {
  throw new ApiError(0, NO_REPLY)
}
