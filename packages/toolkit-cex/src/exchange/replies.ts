import { AsyncLocalStorage } from 'node:async_hooks'
import { CapstanError } from '@capstan/core'
import type { Exchange } from 'ccxt'
import { detailOf, isKind } from './explain-failure.ts'

// ccxt reads any body that it does not know as an empty list or an empty order. A look-up would take a proxy's error
// page for proof that there is no order.

const heard = new AsyncLocalStorage<unknown[]>()

/** ccxt's own transport stops its timer at the headers, so a body could take for ever. */
function inTime<Reply>(reply: Promise<Reply>, ms: number): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The reply timed out after ${ms} ms.`)), ms)
    reply.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Refuses a reply that is late or not JSON, and lets `withReplies` see the others. Blames a secret that cannot sign. */
export function watchReplies(exchange: Exchange): void {
  const [sign, fetch] = [exchange.sign.bind(exchange), exchange.fetch.bind(exchange)]
  exchange.sign = (...request) => {
    try {
      return sign(...request)
    } catch (error) {
      if (isKind(error, 'BaseError')) throw error
      throw new CapstanError(
        'EXCHANGE_AUTH',
        `The secret for ${exchange.id} cannot sign (${detailOf(error, exchange)}).`,
        {
          hint: 'Paste it again, whole, as the exchange gave it.',
        },
      )
    }
  }
  exchange.fetch = async (...request) => {
    const reply = await inTime(fetch(...request), 2 * exchange.timeout)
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
