import { AsyncLocalStorage } from 'node:async_hooks'
import type { Exchange } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import { mayBeDrift } from '../exchange/explain-failure.ts'
import type { Venue } from '../venues/venue.ts'

/** An attempt that failed. Unless `sent`, nothing that could change the account left this process. */
export interface Failure {
  error: unknown
  sent: boolean
  late: boolean
  /** The reply to the request that writes, if one came. */
  answer?: { status: number; body: unknown }
}

interface Watch extends Omit<Failure, 'error'> {
  mayWriteByGet: boolean
  leftMs(): number
  stamp(): ReturnType<NonNullable<Venue['deadline']>> | undefined
  failure?: { error: unknown }
}

const watches = new WeakMap<Exchange, AsyncLocalStorage<Watch>>()

// Between `createOrder` and the wire, ccxt may queue behind its rate limiter, ask for the account's mode, and retry.
// Only its last two steps can see the true time of sending, so the checks sit there.
function watch(exchange: Exchange): AsyncLocalStorage<Watch> {
  const current = new AsyncLocalStorage<Watch>()
  const [sign, fetch] = [exchange.sign.bind(exchange), exchange.fetch.bind(exchange)]
  function watching(method: string): Watch | undefined {
    const active = current.getStore()
    return method !== 'GET' || active?.mayWriteByGet ? active : undefined
  }
  exchange.sign = (path, api, method = 'GET', params = {}, ...rest) => {
    const active = watching(method)
    const stamp = active?.stamp()
    const request = sign(path, api, method, stamp?.params ? { ...params, ...stamp.params } : params, ...rest)
    return stamp?.headers ? { ...request, headers: { ...request.headers, ...stamp.headers } } : request
  }
  exchange.fetch = async (url, method = 'GET', ...rest) => {
    const active = watching(method)
    if (!active) return fetch(url, method, ...rest)
    if (active.failure) throw active.failure.error
    active.late = active.leftMs() <= 0
    if (active.late) throw new Error('The time for sending had passed.')
    active.sent = true
    active.answer = undefined
    return fetch(url, method, ...rest).catch((error) => {
      active.failure = { error }
      throw error
    })
  }
  const handleErrors = exchange.handleErrors.bind(exchange)
  exchange.handleErrors = (...reply) => {
    const [status, , , method, , , body] = reply
    const active = watching(method)
    if (active) active.answer = { status: Number(status), body }
    return handleErrors(...reply)
  }
  watches.set(exchange, current)
  return current
}

/** Runs a ccxt call that writes. It is not sent after `sendBy`, nor again after a failure, whatever ccxt's options. */
export async function sendOnce<Reply>(
  client: Client,
  { ctx, deadline }: { ctx: { now(): number; sendBy: number }; deadline?: Venue['deadline'] },
  send: () => Promise<Reply>,
): Promise<{ reply: Reply } | Failure> {
  const { exchange, venue, clock } = client
  const leftMs = (): number => ctx.sendBy - ctx.now()
  const stamp = () => deadline?.(Math.max(Math.floor(leftMs()), 1), clock.now())
  const active: Watch = { mayWriteByGet: venue.mayWriteByGet, leftMs, stamp, sent: false, late: false }
  try {
    return { reply: await (watches.get(exchange) ?? watch(exchange)).run(active, send) }
  } catch (error) {
    client.heed(error)
    if (mayBeDrift(error)) await clock.sync(0)
    return { error, sent: active.sent, late: active.late, answer: active.answer }
  }
}
