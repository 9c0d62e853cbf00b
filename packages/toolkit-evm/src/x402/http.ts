import { CapstanError, inertText, toErrorInfo } from '@capstan/core'
import type { Networks } from '../network/context.ts'
import type { PaidHostOptions } from '../network/options.ts'
import { toAnswer } from './answer.ts'
import type { Answer, HttpRequest } from './plan.ts'

/** The last answer to a request, and the request that got it, after redirects. */
export interface Exchange {
  request: HttpRequest
  answer: Answer
  headers: Headers
}

const TIMEOUT_MS = 45_000
const MAX_REDIRECTS = 3
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** The listed host of a request. It throws for any other, and for a method or scheme that the host does not allow. */
export function hostOf({ options }: Networks, { url, method }: HttpRequest): PaidHostOptions & { name: string } {
  const hosts = Object.entries(options.x402?.hosts ?? {})
  const refuse = (message: string, hint: string): CapstanError => new CapstanError('HOST_NOT_LISTED', message, { hint })
  const { protocol = '', host = '', hostname = '', username, password } = URL.parse(url) ?? {}
  if ((protocol !== 'https:' && !(protocol === 'http:' && LOOPBACK.includes(hostname))) || username || password) {
    throw refuse('That is not an https URL, or it holds a password.', 'Write it like "https://api.example.com/data".')
  }
  const [name, settings] = hosts.find(([listed]) => listed.toLowerCase() === host) ?? []
  if (!name || !settings) {
    throw refuse(
      `${inertText(host, 100)} is not a listed host.`,
      `The hosts are: ${hosts.map(([key]) => key).join(', ')}.`,
    )
  }
  if (method === 'GET' || settings.methods?.includes(method)) return { ...settings, name }
  throw refuse(
    `${name} is listed without ${method}, which would be sent unpaid to ask the price.`,
    "If that does no harm, add it to the host's `methods`.",
  )
}

/** Sends a request once. It follows a GET's redirects to listed hosts, and a payment goes to the first alone. */
export async function exchange(
  networks: Networks,
  first: HttpRequest,
  { signal, payment }: { signal: AbortSignal; payment?: Record<string, string> },
): Promise<Exchange> {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)])
  let request = first
  for (let hops = 0; ; hops++) {
    const { method, body } = request
    const { name, baseUrl } = hostOf(networks, request)
    const { pathname, search } = new URL(request.url)
    const base = typeof baseUrl === 'function' ? await baseUrl() : baseUrl
    const headers = {
      accept: 'application/json, */*',
      ...(body && { 'content-type': 'application/json' }),
      ...(hops === 0 && payment),
    }
    const response = await fetch(base ? base + pathname + search : request.url, {
      method,
      body,
      headers,
      redirect: 'manual',
      signal: deadline,
    }).catch((error: Error) => {
      const { message } = toErrorInfo(error.cause ?? error)
      throw new CapstanError('SERVICE_UNREACHABLE', `${name} gave no reply (${message}).`, {
        retryable: method === 'GET',
      })
    })
    const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null
    if (!location || method !== 'GET' || hops === MAX_REDIRECTS) {
      return { request, answer: await toAnswer(response), headers: response.headers }
    }
    await response.body?.cancel()
    request = { method, url: URL.parse(location, request.url)?.href ?? '' }
  }
}

/** Whether an answer is the resource itself. */
export const isDelivered = (answer: Answer | undefined): boolean =>
  answer !== undefined && answer.status >= 200 && answer.status < 300
