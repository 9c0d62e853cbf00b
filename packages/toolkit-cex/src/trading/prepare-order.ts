import { CapstanError, type Prepared, type Spend } from '@capstan/core'
import { namesOf } from '../market/assets.ts'
import { middleOf } from '../market/book.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { usdValue } from '../market/usd-value.ts'
import { Decimal, floorTo } from '../value/decimal.ts'
import type { Account, Balance } from './account.ts'
import { placeOf } from './accounts.ts'
import { describeOrder } from './describe-order.ts'
import { type Terms, termsOf } from './market-terms.ts'
import { type OrderPlan, toSpend } from './order.ts'
import { purposeOf, worstSpend } from './purpose.ts'
import type { OrderRequest } from './read-request.ts'
import { type Sized, sizeOrder } from './size-order.ts'

const DAY = 86_400_000

/** How much of an asset the order may use. Where the exchange does not say, it is left to refuse the order itself. */
function freeFor(
  account: Account,
  asset: string,
  balances: Balance[],
  setting: Pick<Setting, 'preceding' | 'released'>,
) {
  const { preceding, released } = setting
  const held = balances.find((balance) => balance.asset === asset)
  if (held && (held.free ?? held.total) === undefined) return undefined
  const sum = (spends: Spend[] = []): Decimal =>
    Decimal.sum(0, ...spends.filter((spend) => spend.asset === asset).map(({ amount }) => amount))
  let free = new Decimal(held?.free ?? held?.total ?? 0)
  if (released) free = Decimal.min(free.plus(released), held?.total ?? free)
  for (const { scope, spend, receive, plan } of preceding) {
    if (scope.venue !== account.scope.venue || scope.account !== account.scope.account) continue
    // An order that rests may never fill, so only a market order's proceeds can be counted on.
    free = free.minus(sum(spend)).plus((plan as Partial<OrderPlan>).type === 'market' ? sum(receive) : 0)
  }
  return Decimal.max(free, 0)
}

async function tooLittle(account: Account, need: Spend, free: Decimal, inBatch: boolean): Promise<CapstanError> {
  const after = inBatch ? ' after the earlier orders of this batch' : ''
  const message = `The order needs ${need.amount} ${need.asset}, and ${account.client.name} has ${free} free${after}.`
  const apart = (await account.elsewhere?.())?.holdings.find(({ asset }) => asset === need.asset)
  const hint = apart
    ? `${apart.total} ${apart.asset} is in its ${apart.place} account: move it to the trading account on the exchange.`
    : `Order no more than ${free} ${need.asset}, or cancel an open order that holds it.`
  return new CapstanError('INSUFFICIENT_FUNDS', message, { hint })
}

/** The amount of a sale of everything that is free. */
function allOf(free: Decimal | undefined, { exchange, base, step }: Terms): Decimal {
  const amount = free && floorTo(free, step)
  if (amount?.gt(0)) return amount
  throw new CapstanError('INSUFFICIENT_FUNDS', `${exchange} shows no free ${base} to sell.`, {
    hint: 'Cancel any open order that holds it.',
  })
}

/** The same for two requests that ask for the same order, wherever the market stands. */
function identityOf(plan: OrderPlan, { cost }: OrderRequest): string {
  const size = cost && plan.type === 'market' ? `cost ${plan.cost ?? cost}` : plan.amount
  return JSON.stringify([plan.exchange, plan.symbol, plan.side, plan.type, size, plan.price, plan.stopPrice])
}

/** What an order is planned with, besides its account. */
export interface Setting {
  slippagePercent: string
  now: number
  preceding: readonly Prepared[]
  /** What stops that the order will cancel may be locking. */
  released?: Decimal
  /** The most that "all" means. */
  most?: Decimal
}

/** Turns a request into exactly what will be sent, with its worst case. It only reads. */
export async function planOrder(
  account: Account,
  request: OrderRequest & { symbol: string },
  { slippagePercent, preceding, now, released, most }: Setting,
): Promise<{ prepared: Prepared<OrderPlan>; terms: Terms; sized: Sized }> {
  const { client, scope } = account
  const rules = await account.rules()
  const market = await resolveMarket(client, request.symbol, { strict: true })
  const terms = termsOf(client, market, rules)
  const { exchange, symbol, base, quote, feeRate } = terms
  const [book, balances, quoteUsd] = await Promise.all([
    client.book(market, now),
    account.balances(),
    usdValue(client, quote, now),
  ])
  const last = middleOf(book) ? undefined : new Decimal((await client.price(market, now)).price)
  const buying = request.side === 'buy'
  const lessFee = feeRate.neg().plus(1)
  const held = terms.feeOnTop ? feeRate.plus(1) : 1
  const free = freeFor(account, buying ? quote : base, balances, { preceding, released })
  const asked = request.all
    ? { ...request, amount: allOf(most ? Decimal.min(most, free ?? most) : free, terms) }
    : request
  const sized = sizeOrder(asked, { terms, book, last, slippagePercent, funds: free?.div(held) })
  const { send, worst, reference } = sized
  const plan: OrderPlan = {
    exchange,
    symbol,
    base,
    quote,
    side: send.side,
    type: send.type,
    amount: send.amount?.toString(),
    cost: send.cost?.toString(),
    price: send.price?.toString(),
    stopPrice: send.stopPrice?.toString(),
    worstPrice: send.type === 'market' ? worst.price.toString() : undefined,
    step: terms.step.toString(),
    feeRate: feeRate.toString(),
    quoteUsd,
  }

  const inQuote = (amount: Decimal): Spend => toSpend(plan, quote, amount, amount)
  const spend = worstSpend(plan, reference)
  const bought = worst.amount.times(lessFee)
  const receive = buying
    ? toSpend(plan, base, bought, bought.times(Decimal.max(reference, worst.price)))
    : inQuote(worst.cost.times(lessFee))
  const need = buying ? inQuote(worst.cost.times(held)) : spend
  if (free?.lt(need.amount)) throw await tooLittle(account, need, free, preceding.length > 0)
  const lapses =
    send.stopPrice && rules.stopLastsMs && `${exchange} drops a stop after ${rules.stopLastsMs / DAY} days.`
  const notes = [last && 'The book is empty, so that is the last price.', lapses]
  const summary = [describeOrder(plan, placeOf(account), request, sized), ...notes].filter(Boolean).join(' ')
  const hasLimit = plan.type === 'market' ? !plan.cost : Boolean(plan.price)
  const prepared = {
    summary,
    scope,
    spend: [spend],
    receive: [receive],
    ...(!hasLimit && { receiveIsEstimate: true }),
    aliases: { [base]: namesOf(base, market.baseId), [quote]: namesOf(quote, market.quoteId) },
    purpose: purposeOf(plan),
    identity: identityOf(plan, request),
    plan,
  }
  return { prepared, terms, sized }
}

/** What a plan would spend at today's prices. */
export async function revalueOrder({ client }: Account, plan: OrderPlan, now: number): Promise<Spend[]> {
  await client.markets()
  const quoteUsd = await usdValue(client, plan.quote, now)
  const middle = plan.side === 'sell' ? middleOf(await client.book(plan, now)) : undefined
  return [worstSpend({ ...plan, quoteUsd }, middle ?? new Decimal(0))]
}
