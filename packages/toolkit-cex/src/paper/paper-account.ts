import type { ToolContext } from '@capstan/core'
import type { Book } from '../market/book.ts'
import type { Feed } from '../market/feed.ts'
import type { PaperOptions } from '../options.ts'
import type { Account } from '../trading/account.ts'
import { failedBeforeSending, notSent, priceMoved } from '../trading/not-sent.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { outcomeOf } from '../trading/outcome.ts'
import { walkBook } from '../trading/walk-book.ts'
import { Decimal } from '../value/decimal.ts'
import { catchUp } from './catch-up.ts'
import { takeFromBook } from './fill.ts'
import { apply, emptyState, freeOf, type PaperEvent, type PaperState, readState, resting } from './paper-state.ts'

const DEFAULT_BALANCES = { USDT: '10000', USDC: '10000', USD: '10000' }
const idOf = (key: string): string => `paper-${key.slice(0, 16)}`

function needOf(plan: OrderPlan, book: Book): [asset: string, amount: Decimal] {
  const amount = new Decimal(plan.amount ?? 0)
  if (plan.side === 'sell') return [plan.base, amount]
  return [plan.quote, plan.price ? amount.times(plan.price) : walkBook(book, plan).cost]
}

/** A user's simulated account on one exchange. It trades against the real book and lives in the runtime's store. */
export function paperAccount(client: Feed, tool: ToolContext, options: PaperOptions): Account {
  const name = `cex-paper:${JSON.stringify([client.name, tool.user ?? null])}`
  const journal = tool.journal<PaperEvent>(name)
  const opening: PaperEvent = { type: 'opened', balances: options.balances ?? DEFAULT_BALANCES }

  // The opening balances are written with the first order, so that merely looking writes nothing.
  function funded(state: PaperState): PaperState {
    if (state.length > 0) return state
    const fresh = emptyState()
    apply(fresh, opening)
    return fresh
  }
  const current = async (): Promise<PaperState> => funded(await catchUp(client, journal, tool.now()))
  const stored = async (id: string): Promise<Order> => (await readState(journal)).orders.get(id)?.order as Order

  return {
    client,
    scope: { venue: client.name, account: 'paper', mode: 'paper' },
    lagMs: 0,
    rules: async () => ({ feeOnTop: false, stops: 'market', pairsStops: true, feeRate: options.feeRate }),
    async balances() {
      const state = await current()
      return [...state.totals].map(([asset, total]) => ({ asset, free: `${freeOf(state, asset)}`, total: `${total}` }))
    },
    order: async (id) => (await current()).orders.get(id)?.order,
    openOrders: async (market) =>
      resting(await current()).flatMap(({ order }) => (!market || order.symbol === market.symbol ? order : [])),
    async fills(market, { since, limit }) {
      const fills = (await current()).fills.filter(({ symbol }) => !market || symbol === market.symbol)
      if (since === undefined) return { fills: fills.slice(-limit) }
      return { fills: fills.filter(({ time = '' }) => Date.parse(time) >= since).slice(0, limit) }
    },

    async place(plan, ctx) {
      const id = idOf(ctx.key)
      let book: Book
      try {
        await client.markets()
        book = await (plan.type !== 'stop' && client.bookOnArrival
          ? client.bookOnArrival(plan, ctx.now())
          : client.book(plan, ctx.now()))
      } catch (error) {
        return failedBeforeSending(error)
      }
      // History cannot show the price at which the order would have been sized, so there any next open will do.
      const moved = !client.bookOnArrival && priceMoved(plan, book)
      if (moved) return moved
      const time = ctx.now()
      const [asset, need] = needOf(plan, book)
      const fills = plan.type === 'stop' ? [] : takeFromBook(id, plan, book, time)
      for (;;) {
        const state = await readState(journal)
        const free = freeOf(funded(state), asset)
        if (free.lt(need)) return notSent('INSUFFICIENT_FUNDS', `The order needs ${need} ${asset}; ${free} is free.`)
        const entries = [...(state.length === 0 ? [opening] : []), { type: 'placed', id, plan, time }, ...fills]
        // This commit holds only while we own the run, so an order that `trace` does not find can never appear.
        const written = await ctx.commit({ id }, { journal: name, at: state.length, entries })
        if (written) return outcomeOf(plan, await stored(id))
      }
    },
    async trace(plan, ctx) {
      const id = idOf(ctx.key)
      if (!(await stored(id))) return notSent('NOT_PLACED', 'It was not placed: the paper account has no such order.')
      // With the exchange out of reach, a resting order simply stays as it was.
      await catchUp(client, journal, tool.now()).catch(() => undefined)
      return outcomeOf(plan, await stored(id))
    },
    async cancel({ id }, ctx) {
      await catchUp(client, journal, tool.now()).catch(() => undefined)
      for (;;) {
        const { orders, length } = await readState(journal)
        const order = orders.get(id)?.order
        if (!order) return notSent('ORDER_NOT_FOUND', `The paper account has no order ${id}.`)
        if (order.status !== 'open') return { status: 'done', output: order }
        await ctx.commit(id, { journal: name, at: length, entries: [{ type: 'ended', id, status: 'cancelled' }] })
      }
    },
  }
}
