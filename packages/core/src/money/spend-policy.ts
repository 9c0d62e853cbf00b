import { isPlainDecimal, sum } from './decimal.ts'
import type { Budget, Decision, Ledger, Policy, PolicyInput } from './policy.ts'
import { checkLimits, type SpendLimits } from './spend-limits.ts'
import { actionsThisHour, type Cap, capsOf, spentToday, tally } from './tally.ts'

type Judged = PolicyInput['action']

/**
 * A policy of caps and allow-lists. It denies what breaks one, asks above a threshold, and allows the rest. Limits given
 * as a function of the user are read, and checked, at each decision.
 */
export function spendPolicy(
  limits: SpendLimits | ((user: string | undefined) => SpendLimits | Promise<SpendLimits>),
): Policy {
  const fixed = typeof limits === 'function' ? undefined : checkLimits(limits)
  function withLimits<T>(user: string | undefined, use: (limits: SpendLimits) => T): T | Promise<T> {
    const given = typeof limits === 'function' ? limits(user) : fixed
    return given instanceof Promise ? given.then(checkLimits).then(use) : use(fixed ?? checkLimits(given))
  }
  const policy: Policy = ({ action, user, ledger }) =>
    withLimits(user, (own) => checkLists(own, action) ?? checkCaps(own, action, ledger) ?? checkThresholds(own, action))
  policy.budgets = ({ user, ledger }) => withLimits(user, (own) => budgets(own, ledger))
  return policy
}

function checkLists(limits: SpendLimits, { spend, receive = [], scope, recipient }: Judged): Decision | undefined {
  const { allowedAssets, allowedVenues, allowedRecipients } = limits
  const refuse = (code: string, name: string, kind: string, list: readonly string[]) =>
    deny(code, `${name} is not among the allowed ${kind} (${list.slice(0, 20).join(', ') || 'none'}).`)
  const has = (list: readonly string[], name = '') => list.some((item) => item.toLowerCase() === name.toLowerCase())
  if (allowedVenues && !has(allowedVenues, scope.venue)) {
    return refuse('VENUE_NOT_ALLOWED', scope.venue ?? 'An unnamed venue', 'venues', allowedVenues)
  }
  const stray = allowedAssets && [...spend, ...receive].find(({ asset }) => !has(allowedAssets, asset))
  if (stray) return refuse('ASSET_NOT_ALLOWED', stray.asset, 'assets', allowedAssets)
  if (!allowedRecipients || recipient === undefined) return undefined
  // The case of a hex address is only a checksum. In other encodings it tells addresses apart.
  const listed = /^0x[\da-f]+$/i.test(recipient)
    ? has(allowedRecipients, recipient)
    : allowedRecipients.includes(recipient)
  return listed ? undefined : refuse('RECIPIENT_NOT_ALLOWED', recipient, 'recipients', allowedRecipients)
}

function checkCaps(limits: SpendLimits, { spend, remedy }: Judged, ledger: Ledger): Decision | undefined {
  const bad = spend.find(({ amount, usd }) => !isPlainDecimal(amount) || (usd !== undefined && !isPlainDecimal(usd)))
  if (bad)
    return deny(
      'INVALID_SPEND',
      `The amount or value of ${bad.asset} is not a plain decimal, so no limit can be checked.`,
    )
  for (const cap of [...capsOf(limits, 'maxPerAction'), ...capsOf(limits, 'maxPerDay')]) {
    const unit = unitOf(cap)
    const { total, unpriced } = tally(spend, cap)
    if (unpriced)
      return deny('NO_PRICE', `${unpriced.asset} has no USD price, so it cannot be checked against ${cap.name}.`)
    if (total.isZero()) continue
    const spends = `This spends up to ${total.toFixed()} ${unit}`
    if (cap.name.startsWith('maxPerAction')) {
      if (total.gt(cap.limit))
        return deny('OVER_ACTION_LIMIT', `${spends}; the limit for one action is ${cap.limit} ${unit}.`)
      continue
    }
    const used = tally(spentToday(ledger), cap)
    if (used.unpriced) {
      return deny(
        'NO_PRICE',
        `An earlier spend of ${used.unpriced.asset} has no USD value, so what is left of ${cap.name} is not known.`,
      )
    }
    if (used.total.plus(total).gt(cap.limit)) {
      const { remaining } = standing(cap.limit, used.total.toFixed())
      return deny(
        'OVER_DAILY_LIMIT',
        `${spends}; ${remaining} of the ${cap.limit} ${unit} allowed in 24 hours is left.`,
      )
    }
  }
  const { maxActionsPerHour } = limits
  if (maxActionsPerHour === undefined || remedy || actionsThisHour(ledger) < maxActionsPerHour) return undefined
  return deny('OVER_HOURLY_LIMIT', `The limit of ${maxActionsPerHour} actions an hour has been reached.`)
}

function checkThresholds(limits: SpendLimits, { spend }: Judged): Decision {
  for (const cap of capsOf(limits, 'askAbove')) {
    const { total, unpriced } = tally(spend, cap)
    if (unpriced) return { verdict: 'ask', reason: `${unpriced.asset} has no USD price.` }
    if (total.gt(cap.limit)) return { verdict: 'ask', reason: `It spends more than ${cap.limit} ${unitOf(cap)}.` }
  }
  return { verdict: 'allow' }
}

function budgets(limits: SpendLimits, ledger: Ledger): Budget[] {
  const row = (cap: Cap) => ({ name: cap.name, unit: unitOf(cap), limit: cap.limit })
  const today = spentToday(ledger)
  const rows: Budget[] = [
    ...[...capsOf(limits, 'askAbove'), ...capsOf(limits, 'maxPerAction')].map(row),
    ...capsOf(limits, 'maxPerDay').map((cap) => {
      const { total, unpriced } = tally(today, cap)
      return { ...row(cap), ...standing(cap.limit, total.toFixed()), ...(unpriced && { remaining: '0' }) }
    }),
  ]
  if (limits.maxActionsPerHour === undefined) return rows
  const hourly = standing(String(limits.maxActionsPerHour), String(actionsThisHour(ledger)))
  return [...rows, { name: 'maxActionsPerHour', unit: 'actions', ...hourly }]
}

function standing(limit: string, used: string) {
  const left = sum([limit]).minus(used)
  return { limit, used, remaining: left.isNegative() ? '0' : left.toFixed() }
}

const unitOf = (cap: Cap) => cap.asset ?? 'USD'
const deny = (code: string, reason: string): Decision => ({ verdict: 'deny', code, reason })
