import { CapstanError, decimal, type Journal, type JournalAppend, type ToolContext } from '@capstan/core'
import type { Address, Hex } from 'viem'
import type { Networks } from '../network/context.ts'
import { modeOf } from '../network/network.ts'
import { paymentState } from './payment-state.ts'
import type { Authorisation, Purchase } from './plan.ts'

/** One payment to a host. `delivered` is absent until an answer came or was given up on. */
export interface Payment extends Authorisation {
  time: number
  usd: string
  payTo: Address
  fingerprint: Hex
  payment: 'paid' | 'pending' | 'none'
  delivered?: boolean
}

type News = Pick<Payment, 'nonce'> & Partial<Payment>

/** What one wallet has paid one host, through any process that shares the store. */
export interface HostBook {
  /** Those of the last 24 hours, and any older ones that are pending. */
  payments: Payment[]
  /** The payee of the last payment on each chain. */
  payees: ReadonlyMap<string, Address>
  /** Adds a payment, if nothing was added since the book was opened. */
  claim(payment: Payment): JournalAppend
  /** Records what is new about a payment. */
  note(news: News): Promise<void>
}

interface Folded {
  length: number
  payments: Map<Hex, Payment>
  payees: Map<string, Address>
}

const DAY_MS = 86_400_000
const folds = new WeakMap<Journal<News>, Folded>()

/** Opens a host's book, up to date. It reads only what was added since the last time. */
export async function openBook(
  networks: Networks,
  { chain, from, host }: Pick<Purchase, 'from' | 'host'> & { chain: string },
  ctx: ToolContext,
): Promise<HostBook> {
  const name = `evm/x402/${modeOf(networks.get(chain))}/${from}/${host}`.toLowerCase()
  const journal = ctx.journal<News>(name)
  const folded: Folded = folds.get(journal) ?? { length: 0, payments: new Map(), payees: new Map() }
  folds.set(journal, folded)
  const { payments, payees, length: start } = folded
  const { entries } = await journal.read({ from: start })
  for (const news of entries.slice(folded.length - start)) {
    const known = payments.get(news.nonce)
    if (known || news.payTo) payments.set(news.nonce, { ...known, ...news } as Payment)
    if (news.payTo) payees.set(news.chain as string, news.payTo)
    folded.length++
  }
  for (const { nonce, time, payment } of payments.values()) {
    if (payment !== 'pending' && time <= ctx.now() - DAY_MS) payments.delete(nonce)
  }
  const at = folded.length
  return {
    payments: [...payments.values()],
    payees,
    claim: (payment) => ({ journal: name, at, entries: [payment] }),
    async note(news) {
      const { delivered, payment } = payments.get(news.nonce) ?? {}
      if ((news.delivered ?? delivered) !== delivered || (news.payment ?? payment) !== payment)
        await journal.append([news])
    },
  }
}

/** Asks the chain about the pending payments whose requests are over. One that cannot be asked about stays pending. */
export async function settleBook(networks: Networks, book: HostBook, ctx: ToolContext): Promise<void> {
  const isOver = ({ delivered, validBefore }: Payment): boolean =>
    delivered !== undefined || validBefore * 1000 < ctx.now()
  const open = book.payments.filter((each) => each.payment === 'pending' && isOver(each))
  async function settle(each: Payment): Promise<void> {
    const { payment } = await networks.use(each.chain, ctx.signal, (connection) => paymentState(connection, each))
    await book.note({ nonce: each.nonce, payment })
  }
  await Promise.allSettled(open.map(settle))
}

/** Refuses a payment that would pass the host's daily cap, or whose twin went unanswered and may still be paid. */
export function requireRoom(
  { payments }: HostBook,
  { host, price, fingerprint }: Purchase,
  maxPerDayUsd: string,
): void {
  const twin = payments.find(
    (each) => each.fingerprint === fingerprint && each.delivered === false && each.payment === 'pending',
  )
  if (twin) {
    const until = new Date(twin.validBefore * 1000).toISOString()
    throw new CapstanError(
      'ALREADY_PENDING',
      `The last payment for this request brought nothing, and can be taken until ${until}.`,
      {
        hint: 'Ask again after that.',
      },
    )
  }
  const used = payments.reduce((sum, { payment, usd }) => (payment === 'none' ? sum : sum.plus(usd)), decimal(0))
  if (used.plus(price.usd).lte(maxPerDayUsd)) return
  throw new CapstanError(
    'OVER_HOST_LIMIT',
    `This costs ${price.usd} USD, and ${used} of the ${maxPerDayUsd} USD allowed for ${host} in 24 hours is used.`,
  )
}
