import { CapstanError, type Prepared, type Spend } from '@capstan/core'
import type { Client, Market } from '../exchange/client.ts'
import { DOLLARS } from '../market/assets.ts'
import { fetchBook, middleOf } from '../market/book.ts'
import { fetchPrice } from '../market/price.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { brief, Decimal } from '../value/decimal.ts'
import type { Account, Balance } from './account.ts'
import { placeOf } from './accounts.ts'
import { describeOrder } from './describe-order.ts'
import { termsOf } from './market-terms.ts'
import { type OrderPlan, toSpend } from './order.ts'
import type { OrderRequest } from './read-request.ts'
import { sizeOrder } from './size-order.ts'

const DAY = 86_400_000

/** The value of an asset in dollars, from this exchange's own markets. Undefined when it has none to say. */
async function usdValue(client: Client, asset: string, now: number): Promise<string | undefined> {
  if (DOLLARS.includes(asset)) return '1'
  const markets = (await client.markets()).filter(({ spot, active }) => spot && active !== false)
  const between = (dollar: string): Market[] =>
    markets.filter(({ symbol }) => symbol === `${asset}/${dollar}` || symbol === `${dollar}/${asset}`)
  const [market] = DOLLARS.flatMap(between)
  if (!market) return undefined
  const { price } = await fetchPrice(client, market, now)
  return market.base === asset ? price : brief(new Decimal(1).div(price))
}

/** How much of an asset the order may use. Where the exchange does not say, it is left to refuse the order itself. */
function freeFor(account: Account, asset: string, balances: Balance[], preceding: readonly Prepared[]) {
  const held = balances.find((balance) => balance.asset === asset)
  if (held && (held.free ?? held.total) === undefined) return undefined
  const sum = (spends: Spend[] = []): Decimal =>
    Decimal.sum(0, ...spends.filter((spend) => spend.asset === asset).map(({ amount }) => amount))
  let free = new Decimal(held?.free ?? held?.total ?? 0)
  for (const { scope, spend, receive, plan } of preceding) {
    if (scope.venue !== account.scope.venue || scope.account !== account.scope.account) continue
    // An order that rests may never fill, so only a market order's proceeds can be counted on.
    free = free.minus(sum(spend)).plus((plan as Partial<OrderPlan>).type === 'market' ? sum(receive) : 0)
  }
  return Decimal.max(free, 0)
}

function tooLittle({ client }: Account, need: Spend, free: Decimal, inBatch: boolean): CapstanError {
  const after = inBatch ? ' after the earlier orders of this batch' : ''
  const message = `The order needs ${need.amount} ${need.asset}, and ${client.name} has ${free} free${after}.`
  return new CapstanError('INSUFFICIENT_FUNDS', message, { hint: 'Order less, or cancel an open order that holds it.' })
}

/** Turns a request into exactly what will be sent, with its worst case. It only reads. */
export async function prepareOrder(
  account: Account,
  request: OrderRequest & { symbol: string },
  { slippagePercent, preceding, now }: { slippagePercent: string; now: number; preceding: readonly Prepared[] },
): Promise<Prepared<OrderPlan>> {
  const { client, scope } = account
  const rules = await account.rules()
  const market = await resolveMarket(client, request.symbol, { strict: true })
  const terms = termsOf(client, market, rules)
  const { exchange, symbol, base, quote, feeRate } = terms
  const [book, balances, quoteUsd] = await Promise.all([
    fetchBook(client, market),
    account.balances(),
    usdValue(client, quote, now),
  ])
  const last = middleOf(book) ? undefined : new Decimal((await fetchPrice(client, market, now)).price)
  const buying = request.side === 'buy'
  const [withFee, lessFee] = [feeRate.plus(1), feeRate.neg().plus(1)]
  const held = terms.feeOnTop ? withFee : 1
  const free = freeFor(account, buying ? quote : base, balances, preceding)
  const sized = sizeOrder(request, { terms, book, last, slippagePercent, funds: free?.div(held) })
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
  // A sale is valued at the higher of its own price and the market's, so that a low limit cannot shrink it.
  const inBase = (amount: Decimal): Spend =>
    toSpend(plan, base, amount, amount.times(Decimal.max(reference, worst.price)))
  const spend = buying ? inQuote(worst.cost.times(withFee)) : inBase(worst.amount)
  const receive = buying ? inBase(worst.amount.times(lessFee)) : inQuote(worst.cost.times(lessFee))
  const need = buying ? inQuote(worst.cost.times(held)) : spend
  if (free?.lt(need.amount)) throw tooLittle(account, need, free, preceding.length > 0)
  const lapses =
    send.stopPrice && rules.stopLastsMs && `${exchange} drops a stop after ${rules.stopLastsMs / DAY} days.`
  const notes = [last && 'The book is empty, so that is the last price.', lapses]
  const summary = [describeOrder(plan, placeOf(account), request, sized), ...notes].filter(Boolean).join(' ')
  return {
    summary,
    scope,
    spend: [spend],
    receive: [receive],
    plan,
  }
}
