import { type Action, defineAction, defineFlow, type Mode, type PrepareContext, type Prepared } from '@capstan/core'
import { z } from 'zod'
import { symbolField } from '../market/reader.ts'
import type { CexToolkitOptions } from '../options.ts'
import type { Receipt } from '../trading/account.ts'
import type { Accounts } from '../trading/accounts.ts'
import { appraise } from '../trading/appraise.ts'
import type { OrderPlan, OrderResult } from '../trading/order.ts'
import { planOrder, revalueOrder } from '../trading/prepare-order.ts'
import { readRequest } from '../trading/read-request.ts'
import { ceilTo } from '../value/decimal.ts'
import { awaitBracket } from './await-bracket.ts'
import { bookOf } from './book.ts'
import { bracketId, type Exits } from './bracket.ts'
import { describeExits, requireSellable, requireWatcher } from './describe-exits.ts'
import type { BracketRef } from './leg.ts'
import { checkLevels, exitFields, readExits } from './levels.ts'
import type { Manager } from './manager.ts'
import { note } from './refresh.ts'
import type { BracketResult } from './view.ts'

type EntryPlan = OrderPlan & { exits: Exits; mode: Mode }
type Entered = BracketRef & { entry: OrderResult }

const NAME = 'cex_place_bracket'
const NO_WORKER = 'No worker is running, and the stop is placed by one when the entry fills.'
const figure = (description: string) => z.string().max(80).optional().describe(description)

const inputOf = (accounts: Accounts) =>
  z.object({
    symbol: symbolField(),
    amount: figure('How much of the asset to buy: "0.01" for 0.01 BTC. Give this or cost.'),
    cost: figure('How much of the quote asset to spend: "100" for 100 USDT. Give this or amount.'),
    price: figure('Buys by a limit order at this price. Default: at the market.'),
    ...exitFields(),
    exchange: accounts.field,
  })

async function prepareEntry(
  accounts: Accounts,
  args: z.infer<ReturnType<typeof inputOf>>,
  { ctx, slippagePercent }: { ctx: PrepareContext; slippagePercent: string },
): Promise<Prepared<EntryPlan>> {
  const exits = readExits(args)
  const type = args.price === undefined ? 'market' : 'limit'
  const request = { ...readRequest({ ...args, side: 'buy', type }), symbol: args.symbol }
  const account = await accounts.open(args.exchange, ctx)
  const { preceding } = ctx
  const { prepared, terms, sized } = await planOrder(account, request, { slippagePercent, preceding, now: ctx.now() })
  const { amount, cost } = sized.expected
  const price = cost.div(amount)
  const levels = checkLevels(exits, terms, price, 'the entry price')
  if (price.gt(sized.reference)) checkLevels({ stopLoss: `${levels.stop}` }, terms, sized.reference, 'the market price')
  const kept = terms.feeOnTop ? 1 : terms.feeRate.neg().plus(1)
  const paid = terms.feeOnTop ? cost.plus(cost.times(terms.feeRate)) : cost
  const exposure = { terms, exits, levels, amount: amount.times(kept), cost: paid, slippagePercent }
  requireSellable(exposure, (least) => {
    const order = ceilTo(least.div(kept), terms.step)
    const most = ceilTo(order.times(sized.worst.price), terms.costStep)
    return `Buy at least ${order} ${terms.base}, or a cost of ${most} ${terms.quote}.`
  })
  const restsLive = type === 'limit' && account.scope.mode === 'live'
  const hasWorker = (terms.stops && !restsLive) || (await ctx.hasWorker())
  requireWatcher(terms, hasWorker)
  const later = type === 'limit' ? ' A worker places the stop on each part as it fills.' : ''
  return {
    ...prepared,
    summary: `${prepared.summary} ${describeExits(exposure)}${later}`,
    bracket: { opens: true },
    ...(!hasWorker && { ask: NO_WORKER }),
    plan: { ...prepared.plan, exits, mode: account.scope.mode },
  }
}

/** The action that buys, and opens the bracket just before it does. */
function entryAction(accounts: Accounts, options: CexToolkitOptions, manager: Manager, cancel: Action) {
  const { maxSlippagePercent: slippagePercent = '1', sendWithinMs } = options
  const refOf = ({ symbol, exchange, mode }: EntryPlan, key: string): BracketRef => ({
    id: bracketId(key),
    symbol,
    exchange,
    mode,
  })
  return defineAction<ReturnType<typeof inputOf>, EntryPlan, Entered, Receipt>({
    name: NAME,
    description: "Places a bracket's entry.",
    input: inputOf(accounts),
    sendWithinMs,
    mode: accounts.mode,
    prepare: (args, ctx) => prepareEntry(accounts, args, { ctx, slippagePercent }),
    scope: async (plan, ctx) => (await accounts.open(plan.exchange, ctx)).scope,
    follow: (plan, key) => ({ id: bracketId(key), tool: manager.run, args: { ref: refOf(plan, key) } }),
    async execute(planned, ctx) {
      const { exits, mode, ...plan } = planned
      const { key, startedAt, sendBy } = ctx
      const ref = refOf(planned, key)
      const { id, symbol } = ref
      const account = await accounts.open(plan.exchange, ctx)
      const book = bookOf(account, plan, ctx)
      await book.write(() => [
        { type: 'opened', id, key, symbol, exits },
        { type: 'sending', id, sent: { key, startedAt, sendBy, role: 'entry', plan } },
      ])
      const outcome = await account.place(plan, ctx)
      await note(book, [id], key, outcome)
      return outcome.status === 'done'
        ? { ...outcome, shortfall: undefined, output: { ...ref, entry: outcome.output } }
        : outcome
    },
    async reconcile(plan, ctx) {
      const ref = refOf(plan, ctx.key)
      const account = await accounts.open(plan.exchange, ctx)
      const outcome = await account.trace(plan, ctx)
      if (outcome.status !== 'done') return outcome
      await note(bookOf(account, plan, ctx), [ref.id], ctx.key, outcome)
      return { ...outcome, shortfall: undefined, output: { ...ref, entry: outcome.output } }
    },
    appraise: (query, ctx) => appraise(accounts, query, ctx),
    revalue: async (plan, ctx) => revalueOrder(await accounts.open(plan.exchange, ctx), plan, ctx.now()),
    cancel: ({ exchange, symbol }, { entry }) => ({ tool: cancel, args: { id: entry.id, symbol, exchange } }),
  })
}

/** `cex_place_bracket`. */
export function placeBracket(accounts: Accounts, options: CexToolkitOptions, manager: Manager, cancel: Action) {
  const enter = entryAction(accounts, options, manager, cancel)
  const settle = awaitBracket(accounts)
  return defineFlow({
    name: NAME,
    description:
      'Buys a cryptocurrency and protects it with a stop loss, and optionally a take-profit target or a trailing stop, ' +
      'all under one approval.',
    input: inputOf(accounts),
    parts: [enter, settle, ...manager.parts],
    async run(args, ctx): Promise<BracketResult & { entry: OrderResult }> {
      const { entry, ...ref } = await ctx.call(enter, args)
      const bracket = await ctx.call(settle, { ...ref, until: 'guarded' }).catch((error): BracketResult => {
        // The entry has been placed, and an error here would invite a second one.
        return {
          ...ref,
          status: 'unprotected',
          held: entry.received ?? '0',
          profit: '0',
          note: `How it stands is not known: ${error.message}`,
        }
      })
      return { ...bracket, entry: bracket.entry ?? entry }
    },
  })
}
