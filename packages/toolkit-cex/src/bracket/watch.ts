import { setTimeout as pause } from 'node:timers/promises'
import { CapstanError, type Check, defineWait, jsonSchema, toErrorInfo, type WaitContext } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { lengthOf } from '../market/candles.ts'
import type { Accounts } from '../trading/accounts.ts'
import { holdingOf } from '../trading/holding.ts'
import { termsOf } from '../trading/market-terms.ts'
import { Decimal } from '../value/decimal.ts'
import { glance } from '../waits/glance.ts'
import type { Bracket, BracketEvent, Closing } from './bracket.ts'
import type { BracketRef } from './leg.ts'
import { shifted } from './levels.ts'
import { type Failures, nextStep, QUICK_TRIES, type Step } from './next-step.ts'
import { openDesk } from './open-desk.ts'
import { type Desk, refresh } from './refresh.ts'
import { tallyOf } from './tally.ts'

/** What a bracket's run remembers between its steps. */
export interface WatchArgs extends BracketRef {
  failures: Failures
  anyPrice: boolean
  /** A person has said to leave the position as it is. */
  dismiss?: boolean
  /** A question is open, so the wait lasts while there is something to ask, and ends when there is not. */
  asking?: boolean
}

/** The step that is due. `blind` says that the exchange could not be read. */
export type Due = { revision: number; at: number; step: Step | { kind: 'blind'; trouble: string } }

type MarketDesk = Desk & { market: Market }

/** A bracket's run begins just before the bracket is written. After this long, it never will be. */
const OPENED_WITHIN_MS = 120_000
/** A trailing stop moves when the price has gained this share of its distance. */
const TRAIL_STEP = 0.1
const RETRY_PAUSE_MS = 250
const FEE_AT_MOST = '0.02'

const change = ({ id }: Bracket, fields: Extract<BracketEvent, { type: 'changed' }>['change']): BracketEvent[] => [
  { type: 'changed', id, change: fields },
]

/** The highest price of late, counting only candles that opened after the position did. */
async function recentHigh(
  { account: { client }, market }: MarketDesk,
  since: number,
  price: Decimal,
  ctx: WaitContext,
) {
  const [timeframe] = client.timeframes.toSorted((a, b) => lengthOf(client, a) - lengthOf(client, b))
  if (!timeframe) return price
  const read = () => client.candles(market, { timeframe, limit: 2, now: ctx.now() })
  const candles = await glance(client, { symbol: market.symbol, what: 'highs', ctx }, read).catch(() => [])
  return Decimal.max(price, ...candles.filter(({ time }) => Date.parse(time) >= since).map(({ high }) => high))
}

async function trail(desk: MarketDesk, bracket: Bracket, price: Decimal, ctx: WaitContext): Promise<void> {
  const { trailingPercent } = bracket.exits
  const { left, basis, entry, stops } = tallyOf(bracket)
  if (!trailingPercent || !basis || left.isZero()) return
  const since = stops[0]?.startedAt ?? (entry?.plan.type === 'market' ? entry.startedAt : ctx.now())
  const high = await recentHigh(desk, since, price, ctx)
  const last = new Decimal(bracket.peak ?? bracket.held?.mark ?? basis)
  if (high.lt(shifted(last, Number(trailingPercent) * TRAIL_STEP))) return
  await desk.book.write(() => change(bracket, { peak: `${high}` }))
}

/** How much of a bracket's coins the exchange, or the position, turns out not to have. */
async function missingOf({ account, market }: MarketDesk, bracket: Bracket, failures: Failures, ctx: WaitContext) {
  const { left } = tallyOf(bracket)
  const failed = Object.values(failures)
  if (failed.some(({ code }) => code === 'OVER_BRACKET')) {
    const holding = await holdingOf(account, market.base, ctx)
    return left.minus(holding?.brackets.find(({ key }) => key === bracket.key)?.left ?? 0)
  }
  if (!failed.some(({ code }) => code === 'INSUFFICIENT_FUNDS')) return undefined
  const { total = left } = (await account.balances()).find(({ asset }) => asset === market.base) ?? { total: '0' }
  const missing = left.minus(total)
  // A little is a fee that was not reported. More may be a balance that lags, so it is believed only after a pause.
  return missing.lt(left.times(FEE_AT_MOST)) || failed.some(({ count }) => count > QUICK_TRIES) ? missing : undefined
}

/** Takes in what failed: such an order was never placed, and coins that are missing are not sold. */
async function heed(desk: MarketDesk, bracket: Bracket, failures: Failures, ctx: WaitContext): Promise<void> {
  if (Object.keys(failures).length === 0) return
  for (const { key, role, order } of tallyOf(bracket).unsettled) {
    if (!order && role !== 'entry' && role !== 'sale') await desk.book.saw([bracket.id], key, undefined)
  }
  const { revision } = bracket
  const missing = tallyOf(bracket).unsettled.length === 0 && (await missingOf(desk, bracket, failures, ctx))
  if (!missing || missing.lte(0)) return
  // What is missing may be what a stop has just sold.
  await refresh(desk, bracket, ctx)
  const lost = `${missing.plus(bracket.lost ?? 0)}`
  await desk.book.write(() => (bracket.revision === revision ? change(bracket, { lost }) : undefined))
}

async function look(desk: MarketDesk, bracket: Bracket, args: WatchArgs, ctx: WaitContext): Promise<Step> {
  const { account, market, book } = desk
  const { client } = account
  const { failures, anyPrice } = args
  if (args.dismiss && !bracket.dismissed) await book.write(() => change(bracket, { dismissed: true }))
  // A balance can lag behind a fill or a cancel.
  const quickTry = Object.values(failures).find(
    ({ count, at }) => count < QUICK_TRIES && ctx.now() - at < RETRY_PAUSE_MS,
  )
  if (quickTry && account.lagMs > 0) await pause(RETRY_PAUSE_MS * quickTry.count)
  await heed(desk, bracket, failures, ctx)
  const terms = termsOf(client, market, await account.rules())
  const seen = await glance(client, { symbol: market.symbol, what: 'price', ctx }, () =>
    client.price(market, ctx.now()),
  )
  const price = new Decimal(seen.price)
  const lost = await refresh(desk, bracket, ctx)
  if (lost) {
    const note = `${lost} The bracket has ended: protect again what is still held.`
    return { kind: 'close', closing: { by: 'trouble', note } }
  }
  await trail(desk, bracket, price, ctx)
  return nextStep(bracket, { terms, price, now: ctx.now(), failures, anyPrice })
}

async function check(accounts: Accounts, args: WatchArgs, ctx: WaitContext): Promise<Check<Due>> {
  const desk = await openDesk(accounts, args, ctx)
  const { mode } = desk.account.scope
  if (mode !== args.mode)
    throw new CapstanError('WRONG_MODE', `It is a ${args.mode} bracket, and this worker is ${mode}.`)
  const bracket = (await desk.book.read()).all.get(args.id)
  const due = (step: Step): Check<Due> => ({
    done: true,
    output: { revision: bracket?.revision ?? 0, at: ctx.now(), step },
  })
  const closed = (closing: Closing): Check<Due> => due({ kind: 'close', closing })
  if (!bracket) {
    return ctx.now() > ctx.startedAt + OPENED_WITHIN_MS
      ? closed({ by: 'cancel' })
      : { done: false, retryAt: ctx.now() + 1000 }
  }
  if (bracket.closed) {
    // The loss at a stop must count before the next entry is judged.
    await holdingOf(desk.account, desk.market.base, ctx)
    return closed(bracket.closed)
  }
  const step = await look(desk, bracket, args, ctx)
  const { revision } = bracket
  if (step.kind === 'close') {
    const isCurrent = (): boolean => bracket.revision === revision && !bracket.closed
    await desk.book.write(() => (isCurrent() ? change(bracket, { closed: step.closing }) : undefined))
    return check(accounts, args, ctx)
  }
  if (step.kind !== (args.asking ? 'ask' : 'wait')) return due(step)
  const nextLook = desk.account.client.nextLook(args.symbol, ctx.now())
  return { done: false, retryAt: Math.min(nextLook, ('until' in step && step.until) || nextLook) }
}

/** Waits until a bracket has something to do. */
export const watchBracket = (accounts: Accounts) =>
  defineWait({
    name: 'cex_watch_bracket',
    description: 'Waits until a bracket has something to do.',
    input: jsonSchema<WatchArgs>({ type: 'object', additionalProperties: true }),
    check: (args, ctx) =>
      check(accounts, args, ctx).catch((error): Check<Due> => {
        if (args.asking) return { done: false, retryAt: ctx.now() + 15_000 }
        const step = { kind: 'blind', trouble: `The exchange cannot be read: ${toErrorInfo(error).message}` } as const
        return { done: true, output: { revision: 0, at: ctx.now(), step } }
      }),
  })
