import { type Decimal, decimal } from './decimal.ts'
import type { Budget, Decision, Ledger, PolicyInput, Risk } from './policy.ts'
import type { SpendLimits } from './spend-limits.ts'
import { type Aliases, feesOf, means, tally } from './tally.ts'

const UNMEASURED: Risk = { unpriced: 'A position', lossTodayUsd: '0', drawdownUsd: '0', exposure: [] }

const deny = (code: string, reason: string): Extract<Decision, { verdict: 'deny' }> => ({
  verdict: 'deny',
  code,
  reason,
})
const shown = (usd: string | Decimal): string => `${decimal(usd).toDecimalPlaces(2)} USD`
const limitsLoss = (limits: SpendLimits): boolean => (limits.maxLossPerDayUsd ?? limits.maxDrawdownUsd) !== undefined

/** A limit of zero is reached by any loss, and not before. */
const reaches = (usd: string, limit: string | undefined): boolean =>
  limit !== undefined && decimal(usd).gt(0) && decimal(usd).gte(limit)

/** The limits of `maxPositionUsd` that name an asset. */
export function positionCaps(
  { maxPositionUsd = {} }: SpendLimits,
  asset: string,
  aliases?: Aliases,
): [string, string][] {
  return Object.entries(maxPositionUsd).filter(([name]) => means(name, asset, aliases))
}

/** Denies an entry that the limits on loss and on positions forbid. Prices are read only where one of them applies. */
export function checkRisk(
  limits: SpendLimits,
  { action, ledger }: PolicyInput,
): Promise<Decision | undefined> | undefined {
  const { purpose, aliases, spend } = action
  const isPayment = purpose?.kind === 'transfer' || (!purpose && spend.length === 0)
  const bought = purpose && 'gets' in purpose ? purpose.gets.asset : undefined
  const caps = bought === undefined ? [] : positionCaps(limits, bought, aliases)
  const isExposed = limitsLoss(limits) && !isPayment
  if (!isExposed && caps.length === 0) return undefined
  return riskOf(ledger).then((risk) => {
    const denials = caps.map((cap) => checkPosition(cap, bought as string, action, risk))
    return (isExposed ? checkLoss(limits, risk) : undefined) ?? denials.find(Boolean)
  })
}

const riskOf = async (ledger: Ledger): Promise<Risk> => ledger.risk?.() ?? UNMEASURED

function checkLoss(limits: SpendLimits, { unpriced, lossTodayUsd, drawdownUsd }: Risk): Decision | undefined {
  const { maxLossPerDayUsd, maxDrawdownUsd } = limits
  if (unpriced) {
    const remedy = 'Sell it, or write it off by adopting an amount of 0.'
    return deny('NO_PRICE', `${unpriced} has no price, so the limits on loss cannot be checked. ${remedy}`)
  }
  if (reaches(drawdownUsd, maxDrawdownUsd)) {
    const freeze = describeDrawdown(drawdownUsd, maxDrawdownUsd as string)
    return { ...deny('FROZEN', `Trading is frozen: ${freeze}`), freeze }
  }
  if (!reaches(lossTodayUsd, maxLossPerDayUsd)) return undefined
  const fall = `Profit is ${shown(lossTodayUsd)} below what it was 24 hours ago`
  return deny('OVER_LOSS_LIMIT', `${fall}; the limit is ${maxLossPerDayUsd} USD. Positions can still be sold.`)
}

const describeDrawdown = (usd: string, limit: string): string =>
  `Profit is ${shown(usd)} below its peak; maxDrawdownUsd is ${limit}.`

/** The reason to freeze, if a policy's budgets show that the drawdown has reached its limit. */
export function overDrawdown(budgets: readonly Budget[]): string | undefined {
  const row = budgets.find(({ name, used = '0', limit }) => name === 'maxDrawdownUsd' && reaches(used, limit))
  return row && describeDrawdown(row.used as string, row.limit)
}

function exposureTo(names: readonly string[], exposure: Risk['exposure']): ReturnType<typeof tally> {
  const own = exposure.filter(({ asset, aliases = [] }) =>
    names.some((name) => means(name, asset, { [asset]: aliases })),
  )
  return tally(own, {})
}

function checkPosition(
  [name, limit]: [string, string],
  asset: string,
  { spend, purpose }: PolicyInput['action'],
  { exposure }: Risk,
): Decision | undefined {
  const held = exposureTo([name, asset], exposure)
  const { total, unpriced } = tally(spend, {})
  const missing = held.unpriced ?? unpriced
  if (missing) return deny('NO_PRICE', `${missing.asset} has no USD price, so maxPositionUsd cannot be checked.`)
  const added = total.minus(tally(feesOf(spend, purpose), {}).total)
  if (held.total.plus(added).lte(limit)) return undefined
  const room = decimal(limit).minus(held.total).clamp(0, Infinity).toDecimalPlaces(2, 1)
  const standing = `${shown(held.total)} is held or on order, which leaves ${room} of the ${limit} USD allowed`
  return deny('OVER_POSITION_LIMIT', `This buys ${shown(added)} of ${asset}; ${standing}.`)
}

/** The rows of the limits on loss and on positions. */
export function riskBudgets(limits: SpendLimits, ledger: Ledger): Promise<Budget[]> | undefined {
  const { maxLossPerDayUsd, maxDrawdownUsd, maxPositionUsd = {} } = limits
  if (!limitsLoss(limits) && Object.keys(maxPositionUsd).length === 0) return undefined
  return riskOf(ledger).then(({ unpriced, lossTodayUsd, drawdownUsd, exposure }) => {
    const positions = Object.entries(maxPositionUsd).map(([asset, limit]) => {
      const held = exposureTo([asset], exposure)
      return toBudget(`maxPositionUsd.${asset}`, limit, held.unpriced ? undefined : `${held.total}`)
    })
    return [
      ...positions.flat(),
      ...toBudget('maxLossPerDayUsd', maxLossPerDayUsd, unpriced ? undefined : lossTodayUsd),
      ...toBudget('maxDrawdownUsd', maxDrawdownUsd, unpriced ? undefined : drawdownUsd),
    ]
  })
}

/** Where what is used is not known, nothing remains. */
function toBudget(name: string, limit: string | undefined, used: string | undefined): Budget[] {
  if (limit === undefined) return []
  const remaining = used === undefined ? '0' : `${decimal(limit).minus(used).clamp(0, Infinity)}`
  return [{ name, unit: 'USD', limit, ...(used !== undefined && { used }), remaining }]
}
