import { AsyncLocalStorage } from 'node:async_hooks'
import type { Exchange } from 'ccxt'
import type { Venue } from './venues.ts'

/** What came of one attempt. Unless `sent`, nothing that could change the account left this process. */
export type Attempt<Reply> = { reply: Reply } | { error: unknown; sent: boolean; late: boolean }

type Ways = Pick<Venue, 'deadline' | 'mayWriteByGet'>

interface Watch extends Ways {
  leftMs(): number
  sent: boolean
  late: boolean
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
    const stamp = active?.deadline?.(Math.max(Math.floor(active.leftMs()), 1))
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
    return fetch(url, method, ...rest).catch((error) => {
      active.failure = { error }
      throw error
    })
  }
  watches.set(exchange, current)
  return current
}

/** Runs a ccxt call that writes. It is not sent after `sendBy`, nor again after a failure, whatever ccxt's options. */
export async function sendOnce<Reply>(
  exchange: Exchange,
  { now, sendBy, ...ways }: Ways & { now(): number; sendBy: number },
  send: () => Promise<Reply>,
): Promise<Attempt<Reply>> {
  const active: Watch = { ...ways, leftMs: () => sendBy - now(), sent: false, late: false }
  try {
    return { reply: await (watches.get(exchange) ?? watch(exchange)).run(active, send) }
  } catch (error) {
    return { error, sent: active.sent, late: active.late }
  }
}
