import { CapstanError, defineAction, defineFlow, type Mode, type PrepareContext, type Prepared } from '@capstan/core'
import { z } from 'zod'
import { symbolField } from '../market/reader.ts'
import { usdValue } from '../market/usd-value.ts'
import type { CexToolkitOptions } from '../options.ts'
import { type Accounts, placeOf } from '../trading/accounts.ts'
import { holdingOf } from '../trading/holding.ts'
import { type Terms, termsOf } from '../trading/market-terms.ts'
import { notSent } from '../trading/not-sent.ts'
import { isLive } from '../trading/order.ts'
import { assetOf } from '../trading/purpose.ts'
import { brief, Decimal, floorTo } from '../value/decimal.ts'
import { parseAmount } from '../value/parse-amount.ts'
import { awaitBracket } from './await-bracket.ts'
import { type Bracket, type BracketEvent, bracketId, type Exits } from './bracket.ts'
import { describeExits, requireSellable, requireWatcher } from './describe-exits.ts'
import type { BracketRef } from './leg.ts'
import { checkLevels, exitFields, type Levels, levelsOf, readExits } from './levels.ts'
import type { Manager } from './manager.ts'
import { openDesk } from './open-desk.ts'
import { bracketsHolding } from './refresh.ts'
import { tallyOf } from './tally.ts'
import { unsettledSales } from './unsettled-sales.ts'

interface ProtectPlan {
  exchange: string
  symbol: string
  mode: Mode
  exits: Exits
  held: NonNullable<Bracket['held']>
  /** The brackets that it takes over, with what each held. */
  replaces: { id: string; left: string }[]
}

const NAME = 'cex_protect'

const inputOf = (accounts: Accounts) =>
  z.object({
    symbol: symbolField(),
    amount: z.string().max(80).optional().describe('How much to protect. Default: the whole position.'),
    ...exitFields(),
    exchange: accounts.field,
  })

/** Whether a bracket can hand its stops over: it is neither buying nor selling. */
function isAtRest(bracket: Bracket): boolean {
  const { entry, unsettled, stops, stopped } = tallyOf(bracket)
  const isFilling = stops.some(({ order }) => Number(order.filled) > 0) || (entry !== undefined && isLive(entry.order))
  return !bracket.closed && unsettled.length === 0 && !isFilling && !stopped
}

function amountOf(given: string | undefined, available: Decimal, { base, exchange, step }: Terms): Decimal {
  const most = floorTo(available, step)
  if (most.lte(0)) {
    throw new CapstanError('NO_POSITION', `There is no free ${base} position on ${exchange} to protect.`, {
      hint: 'Cancel any order that would sell it. Coins bought elsewhere become a position through "capstan adopt".',
    })
  }
  const amount = given === undefined || given.trim().toLowerCase() === 'all' ? most : parseAmount('amount', given)
  if (floorTo(amount, step).lte(most)) return floorTo(amount, step)
  throw new CapstanError('INSUFFICIENT_FUNDS', `The position has ${available} ${base} to protect, not ${amount}.`, {
    hint: `Give at most ${most}, or leave "amount" out.`,
  })
}

/** Whether new exits guard a position less than a bracket does now. */
function weakens(bracket: Bracket, terms: Terms, exits: Exits, { stop }: Levels): boolean {
  const { stop: present } = levelsOf(bracket.exits, terms, tallyOf(bracket).basis as Decimal, bracket.peak)
  const trail = bracket.exits.trailingPercent
  return stop.lt(present) || (trail !== undefined && Number(exits.trailingPercent ?? 100) > Number(trail))
}

async function prepare(
  accounts: Accounts,
  args: z.infer<ReturnType<typeof inputOf>>,
  { ctx, slippagePercent }: { ctx: PrepareContext; slippagePercent: string },
): Promise<Prepared<ProtectPlan>> {
  const asked = readExits(args)
  const desk = await openDesk(accounts, args, ctx)
  const { account, market } = desk
  const { client, scope } = account
  const terms = termsOf(client, market, await account.rules())
  const { exchange, symbol, base, quote } = terms
  const earlier = await bracketsHolding(desk, ctx)
  const holding = await holdingOf(account, base, ctx)
  const isSelling = unsettledSales(holding, earlier).length > 0
  const busy = earlier.find((bracket) => isSelling || !isAtRest(bracket))
  if (busy) {
    const hint = 'Wait for that order to end, or cancel it, and try again.'
    throw new CapstanError('BRACKET_BUSY', `${busy.id} is still buying or selling.`, { hint })
  }
  const guarded = Decimal.sum(0, ...earlier.map((bracket) => tallyOf(bracket).left))
  const promised = Decimal.sum(0, ...(holding?.exits ?? []).flatMap(({ bracket, amount }) => (bracket ? [] : amount)))
  const amount = amountOf(args.amount, new Decimal(holding?.amount ?? 0).minus(promised), terms)
  const mark = new Decimal((await client.price(market, ctx.now())).price)
  const levels = checkLevels(asked, terms, mark, 'the market price')
  const exits = { ...asked, stopLoss: `${levels.stop}`, takeProfit: levels.target?.toString() }
  const quoteUsd = await usdValue(client, quote, ctx.now())
  const price = holding && quoteUsd ? new Decimal(holding.averageCostUsd).div(quoteUsd) : mark
  const exposure = {
    terms,
    exits,
    levels: levelsOf(exits, terms, mark),
    amount,
    cost: amount.times(price),
    slippagePercent,
  }
  requireSellable(exposure, (least) => `Protect at least ${least} ${base}, or sell it now.`)
  requireWatcher(terms, terms.stops !== undefined || (await ctx.hasWorker()))

  const isLess = amount.lt(floorTo(guarded, terms.step))
  const approved = earlier.filter(({ key }) => holding?.brackets.some((each) => each.key === key && each.approved))
  const weakened = approved.find((bracket) => isLess || weakens(bracket, terms, exits, levels))
  const replacing =
    earlier.length > 0 ? ` It replaces ${earlier.map(({ id }) => id).join(', ')}, on ${guarded} ${base}.` : ''
  return {
    summary: `Protect ${amount} ${base} in ${symbol} on ${placeOf(account)}, with the market at ${mark}.${replacing} ${describeExits(exposure)}`,
    scope,
    spend: [],
    purpose: { kind: 'stop', gives: { ...assetOf(base), amount: `${amount}` }, gets: assetOf(quote) },
    bracket: { opens: true },
    replaces: earlier.flatMap((bracket) => [bracket.key, ...tallyOf(bracket).stops.map(({ key }) => key)]),
    ...(!assetOf(quote).dollar && { ask: `It sells for ${quote}, which no limit in dollars covers.` }),
    ...(weakened && { ask: `This lowers or removes a stop that a person approved, in ${weakened.id}.` }),
    identity: JSON.stringify([exchange, symbol, `${amount}`, asked]),
    plan: {
      exchange,
      symbol,
      mode: scope.mode,
      exits,
      held: { amount: `${amount}`, price: brief(price), mark: `${mark}` },
      replaces: earlier.map((bracket) => ({ id: bracket.id, left: `${tallyOf(bracket).left}` })),
    },
  }
}

/** Opens a bracket that takes the stops of earlier ones, in one write, so that the position is never without one. */
function takeOver({ symbol, exits, held, replaces }: ProtectPlan, key: string, open: Set<Bracket>) {
  const id = bracketId(key)
  const earlier = [...open].filter((bracket) => tallyOf(bracket).left.gt(0))
  const isAsPlanned = (bracket: Bracket): boolean =>
    isAtRest(bracket) && replaces.some((each) => each.id === bracket.id && tallyOf(bracket).left.eq(each.left))
  if (earlier.length !== replaces.length || !earlier.every(isAsPlanned)) return undefined
  const events: BracketEvent[] = [{ type: 'opened', id, key, symbol, exits, held }]
  for (const bracket of earlier) {
    for (const stop of tallyOf(bracket).stops) events.push({ type: 'sending', id, sent: { ...stop, inherited: true } })
    events.push({ type: 'changed', id: bracket.id, change: { closed: { by: 'replaced', replacedBy: id } } })
  }
  return events
}

/** The action that opens a bracket on a position. It sends nothing: the bracket's run does. */
function openAction(
  accounts: Accounts,
  { maxSlippagePercent: slippagePercent = '1' }: CexToolkitOptions,
  manager: Manager,
) {
  const refOf = ({ symbol, exchange, mode }: ProtectPlan, key: string): BracketRef => ({
    id: bracketId(key),
    symbol,
    exchange,
    mode,
  })
  return defineAction<ReturnType<typeof inputOf>, ProtectPlan, BracketRef>({
    name: NAME,
    description: 'Opens a bracket on a position.',
    input: inputOf(accounts),
    mode: accounts.mode,
    prepare: (args, ctx) => prepare(accounts, args, { ctx, slippagePercent }),
    scope: async (plan, ctx) => (await accounts.open(plan.exchange, ctx)).scope,
    follow: (plan, key) => ({ id: bracketId(key), tool: manager.run, args: { ref: refOf(plan, key) } }),
    async execute(plan, ctx) {
      const { account, market, book } = await openDesk(accounts, plan, ctx)
      const { price } = await account.client.price(market, ctx.now())
      if (new Decimal(price).lte(plan.exits.stopLoss)) {
        return notSent(
          'PRICE_MOVED',
          `Nothing was changed: at ${price}, ${plan.symbol} is already at the stop. Sell it, or give a lower one.`,
        )
      }
      const opened = await book.write(({ open }) =>
        ctx.now() > ctx.sendBy ? undefined : takeOver(plan, ctx.key, open),
      )
      if (opened) return { status: 'done', output: refOf(plan, ctx.key), spent: [] }
      return notSent('BRACKET_CHANGED', 'Nothing was changed: the position has moved meanwhile. Protect it again.')
    },
    async reconcile(plan, ctx) {
      const { book } = await openDesk(accounts, plan, ctx)
      const ref = refOf(plan, ctx.key)
      if ((await book.read()).all.has(ref.id)) return { status: 'done', output: ref, spent: [] }
      return { status: 'not-done', code: 'NOT_PLACED', reason: 'The position was not protected. Protect it again.' }
    },
  })
}

/** `cex_protect`. */
export function protect(accounts: Accounts, options: CexToolkitOptions, manager: Manager) {
  const open = openAction(accounts, options, manager)
  const settle = awaitBracket(accounts)
  return defineFlow({
    name: NAME,
    description:
      'Protects a position that is already held with a stop loss, and optionally a take-profit target or a trailing ' +
      'stop. Called again, it moves them. Distances are from the present price.',
    input: inputOf(accounts),
    parts: [open, settle, ...manager.parts],
    run: async (args, ctx) => ctx.call(settle, { ...(await ctx.call(open, args)), until: 'guarded' }),
  })
}
