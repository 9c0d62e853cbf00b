import type { Journal, ToolContext } from '@capstan/core'
import type { Account } from '../trading/account.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { apply, type Bracket, type BracketEvent } from './bracket.ts'

/** The brackets of one user on one position. Every process and run that touches them goes through here. */
export interface BracketBook {
  /** By id. The objects are shared, and change as the journal grows. */
  read(): Promise<Brackets>
  /** Writes what `decide` gives, and asks again if another has written meanwhile. False if it gave nothing. */
  write(decide: (brackets: Brackets) => BracketEvent[] | undefined): Promise<boolean>
  /** Notes how an order stands. */
  saw(ids: readonly string[], key: string, order: Order | undefined): Promise<unknown>
}

/** The fold of a book's first `length` events. */
export interface Brackets {
  length: number
  all: Map<string, Bracket>
  /** Those that have not closed, oldest first. */
  open: Set<Bracket>
}

const folded = new WeakMap<Journal<BracketEvent>, Brackets>()

/** The book of an account's position in the base asset of a market. */
export function bookOf({ scope }: Account, { base }: Pick<OrderPlan, 'base'>, ctx: ToolContext): BracketBook {
  const name = JSON.stringify([scope.venue, scope.mode, ctx.user ?? null, base])
  const journal = ctx.journal<BracketEvent>(`cex-brackets:${name}`)

  async function read(): Promise<Brackets> {
    const brackets = folded.get(journal) ?? { length: 0, all: new Map(), open: new Set() }
    folded.set(journal, brackets)
    const from = brackets.length
    const { entries } = await journal.read({ from })
    // Another caller may have folded some of these while we waited.
    for (const event of entries.slice(brackets.length - from)) {
      brackets.length++
      const bracket = apply(brackets.all.get(event.id), event)
      brackets.all.set(event.id, bracket)
      if (bracket.closed) brackets.open.delete(bracket)
      else brackets.open.add(bracket)
    }
    return brackets
  }

  async function write(decide: (brackets: Brackets) => BracketEvent[] | undefined): Promise<boolean> {
    for (;;) {
      const brackets = await read()
      const at = brackets.length
      const events = decide(brackets)
      if (!events?.length) return false
      if (await journal.append(events, { at })) return read().then(() => true)
    }
  }

  function saw(ids: readonly string[], key: string, order: Order | undefined): Promise<boolean> {
    const isNews = (bracket: Bracket | undefined): boolean => {
      const sent = bracket?.orders.get(key)
      return sent !== undefined && supersedes(order, sent.order)
    }
    return write(({ all }) => ids.filter((id) => isNews(all.get(id))).map((id) => ({ type: 'seen', id, key, order })))
  }

  return { read, write, saw }
}

/** Looks may arrive out of order, so an order never goes back to an earlier state. */
function supersedes(order: Order | undefined, known: Order | undefined): boolean {
  if (!known) return true
  if (!order || (known.status !== 'open' && known.status !== 'accepted')) return false
  const growth = Number(order.filled ?? known.filled ?? 0) - Number(known.filled ?? 0)
  if (growth !== 0) return growth > 0
  return order.status !== 'accepted' && (order.status !== known.status || order.triggeredId !== known.triggeredId)
}
