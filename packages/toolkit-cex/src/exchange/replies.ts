import { AsyncLocalStorage } from 'node:async_hooks'
import type { Exchange } from 'ccxt'

// ccxt reads any body that it does not know as an empty list or an empty order. A look-up would take a proxy's error
// page for proof that there is no order.

const heard = new AsyncLocalStorage<unknown[]>()

/** Refuses a reply that is not JSON, and lets `withReplies` see the others. */
export function watchReplies(exchange: Exchange): void {
  const fetch = exchange.fetch.bind(exchange)
  exchange.fetch = async (...request) => {
    const reply = await fetch(...request)
    if (typeof reply === 'string') throw new TypeError(`The reply is not JSON: ${reply.slice(0, 200)}`)
    heard.getStore()?.push(reply)
    return reply
  }
}

/** Runs ccxt calls, and gives their result with the body of each reply that was not an error. */
export async function withReplies<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; replies: unknown[] }> {
  const replies: unknown[] = []
  return { result: await heard.run(replies, work), replies }
}
