import type { Spend } from './action.ts'
import { decimal, isPlainDecimal } from './decimal.ts'
import { checkRisk, positionCaps, riskBudgets } from './loss-limits.ts'
import type { Budget, Decision, Ledger, Policy, PolicyInput } from './policy.ts'
import { checkLimits, type SpendLimits } from './spend-limits.ts'
import { type Cap, capsOf, feesOf, isNothing, means, sameName, tally, totalsOf } from './tally.ts'

type Judged = PolicyInput['action']
type Denial = Extract<Decision, { verdict: 'deny' }>

/**
 * A policy of caps, limits on loss and allow-lists. It denies what breaks one, and asks about what is above a threshold
 * or under no amount limit. Limits given as a function of the user are read, and checked, at each decision.
 *
 * @example
 * spendPolicy({ askAboveUsd: '50', maxPerDayUsd: '2000', maxLossPerDayUsd: '300' })
 */
export function spendPolicy(
  limits: SpendLimits | ((user: string | undefined) => SpendLimits | Promise<SpendLimits>),
): Policy {
  const fixed = typeof limits === 'function' ? undefined : checkLimits(limits)
  function withLimits<T>(user: string | undefined, use: (limits: SpendLimits) => T | Promise<T>): T | Promise<T> {
    const given = typeof limits === 'function' ? limits(user) : fixed
    return given instanceof Promise ? given.then(checkLimits).then(use) : use(fixed ?? checkLimits(given))
  }
  const policy: Policy = (input) => withLimits(input.user, (own) => decide(own, input))
  policy.budgets = ({ user, ledger }) =>
    withLimits(user, (own) => {
      const caps = budgets(own, ledger)
      return riskBudgets(own, ledger)?.then((more) => [...caps, ...more]) ?? caps
    })
  return policy
}

function decide(limits: SpendLimits, input: PolicyInput): Decision | Promise<Decision> {
  const { action, ledger } = input
  const { spend, purpose, remedy, exit } = action
  const bad = spend.find(({ amount, usd }) => !isPlainDecimal(amount) || (usd !== undefined && !isPlainDecimal(usd)))
  if (bad) {
    return deny(
      'INVALID_SPEND',
      `The amount or value of ${bad.asset} is not a plain decimal, so no limit can be checked.`,
    )
  }
  const unlisted = checkLists(limits, action)
  const lowersRisk = purpose?.kind === 'cancel' || purpose?.kind === 'repay'
  if (unlisted && !lowersRisk) return unlisted
  const overCap = unlisted ?? checkCaps(limits, action, ledger)
  // No budget stands between a person and getting out.
  if (exit || lowersRisk || remedy) return overCap ? ask(overCap.reason) : checkThresholds(limits, input)
  const denial = overCap ?? checkHourly(limits, ledger)
  const otherwise = (risk?: Decision): Decision => risk ?? checkThresholds(limits, input)
  return denial ?? checkRisk(limits, input)?.then(otherwise) ?? otherwise()
}

function checkLists(limits: SpendLimits, action: Judged): Denial | undefined {
  const { spend, receive = [], scope, recipient, aliases } = action
  const { allowedAssets, allowedVenues, allowedRecipients } = limits
  const refuse = (code: string, name: string, kind: string, list: readonly string[]): Denial =>
    deny(code, `${name} is not among the allowed ${kind} (${list.slice(0, 20).join(', ') || 'none'}).`)
  const has = (list: readonly string[], name = ''): boolean => list.some((item) => sameName(item, name))
  if (allowedVenues && !has(allowedVenues, scope.venue)) {
    return refuse('VENUE_NOT_ALLOWED', scope.venue ?? 'An unnamed venue', 'venues', allowedVenues)
  }
  const isStray = ({ asset }: Spend): boolean => !allowedAssets?.some((name) => means(name, asset, aliases))
  const stray = allowedAssets && [...spend, ...receive].find(isStray)
  if (stray) return refuse('ASSET_NOT_ALLOWED', stray.asset, 'assets', allowedAssets)
  if (!allowedRecipients || recipient === undefined) return undefined
  // The case of a hex address is only a checksum. In other encodings it tells addresses apart.
  const listed = /^0x[\da-f]+$/i.test(recipient)
    ? has(allowedRecipients, recipient)
    : allowedRecipients.includes(recipient)
  return listed ? undefined : refuse('RECIPIENT_NOT_ALLOWED', recipient, 'recipients', allowedRecipients)
}

function checkCaps(limits: SpendLimits, action: Judged, ledger: Ledger): Denial | undefined {
  const { spend, purpose, exit } = action
  const fees = feesOf(spend, purpose)
  for (const cap of [...capsOf(limits, 'maxPerAction'), ...capsOf(limits, 'maxPerDay')]) {
    const unit = unitOf(cap)
    const { total, unpriced } = tally(exit && cap.asset === undefined ? fees : spend, cap, action.aliases)
    if (unpriced) {
      return deny('NO_PRICE', `${unpriced.asset} has no USD price, so it cannot be checked against ${cap.name}.`)
    }
    if (total.isZero()) continue
    const fee = tally(fees, cap, action.aliases).total
    const spends = `This spends up to ${total} ${unit}${fee.isZero() ? '' : `, with ${fee} in fees`}`
    if (cap.name.startsWith('maxPerAction')) {
      if (total.lte(cap.limit)) continue
      return deny('OVER_ACTION_LIMIT', `${spends}; the limit for one action is ${cap.limit} ${unit}.`)
    }
    const { spent, aliases } = totalsOf(ledger)
    const used = tally(spent, cap, { ...action.aliases, ...aliases })
    if (used.unpriced) {
      const cause = `An earlier spend of ${used.unpriced.asset} has no USD value`
      return deny('NO_PRICE', `${cause}, so what is left of ${cap.name} is not known.`)
    }
    if (used.total.plus(total).lte(cap.limit)) continue
    const { remaining } = standing(cap.limit, `${used.total}`)
    return deny('OVER_DAILY_LIMIT', `${spends}; ${remaining} of the ${cap.limit} ${unit} allowed in 24 hours is left.`)
  }
  return undefined
}

function checkHourly({ maxActionsPerHour }: SpendLimits, ledger: Ledger): Denial | undefined {
  if (maxActionsPerHour === undefined || totalsOf(ledger).actions < maxActionsPerHour) return undefined
  return deny('OVER_HOURLY_LIMIT', `The limit of ${maxActionsPerHour} actions an hour has been reached.`)
}

function checkThresholds(limits: SpendLimits, { action, batch = [] }: PolicyInput): Decision {
  const { spend, purpose, exit, aliases } = action
  const uncovered = spend.find((each) => !isNothing(each) && !isCovered(limits, each, action))
  if (uncovered) return ask(`No amount limit covers ${uncovered.asset}.`)
  const judged = exit && purpose?.kind === 'stop' ? feesOf(spend, purpose) : spend
  for (const cap of judged.length > 0 ? capsOf(limits, 'askAbove') : []) {
    const { total, unpriced } = tally([...batch, ...judged], cap, aliases)
    if (unpriced) return ask(`${unpriced.asset} has no USD price.`)
    if (total.gt(cap.limit)) return ask(`It spends more than ${cap.limit} ${unitOf(cap)}.`)
  }
  return { verdict: 'allow' }
}

function isCovered(limits: SpendLimits, { asset }: Spend, { aliases, purpose, exit }: Judged): boolean {
  const caps = (['askAbove', 'maxPerAction', 'maxPerDay'] as const).flatMap((kind) => capsOf(limits, kind))
  if (caps.some((cap) => cap.asset === undefined || means(cap.asset, asset, aliases))) return true
  // A limit on a position bounds what buys it, and its sale.
  if (!purpose || !('gets' in purpose) || !sameName(asset, purpose.gives.asset)) return false
  return positionCaps(limits, exit ? asset : purpose.gets.asset, aliases).length > 0
}

function budgets(limits: SpendLimits, ledger: Ledger): Budget[] {
  const row = (cap: Cap): Budget => ({ name: cap.name, unit: unitOf(cap), limit: cap.limit })
  const { spent, actions, aliases } = totalsOf(ledger)
  const rows: Budget[] = [
    ...[...capsOf(limits, 'askAbove'), ...capsOf(limits, 'maxPerAction')].map(row),
    ...capsOf(limits, 'maxPerDay').map((cap) => {
      const { total, unpriced } = tally(spent, cap, aliases)
      return { ...row(cap), ...standing(cap.limit, `${total}`), ...(unpriced && { remaining: '0' }) }
    }),
  ]
  if (limits.maxActionsPerHour === undefined) return rows
  const hourly = standing(String(limits.maxActionsPerHour), String(actions))
  return [...rows, { name: 'maxActionsPerHour', unit: 'actions', ...hourly }]
}

function standing(limit: string, used: string): Required<Pick<Budget, 'limit' | 'used' | 'remaining'>> {
  return { limit, used, remaining: `${decimal(limit).minus(used).clamp(0, Infinity)}` }
}

const unitOf = (cap: Cap): string => cap.asset ?? 'USD'
const ask = (reason: string): Decision => ({ verdict: 'ask', reason })
const deny = (code: string, reason: string): Denial => ({ verdict: 'deny', code, reason })
