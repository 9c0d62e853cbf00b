import type { ApprovalRequest, Budget, Position, Prepared, Spending } from '@capstan/core'
import { budgetTitle } from '../spending/budget-meter.tsx'
import { inUnit, minus, totalUsd } from '../ui/format.ts'

const exceeds = (amount: string, most: string) => minus(most, amount).startsWith('-')

/** The actions that use budget. Cancels, repayments and sales of a position pass every limit. */
export function spendingActions({ actions }: ApprovalRequest, positions: readonly Position[]): Prepared[] {
  return actions.filter(({ purpose, remedy, bracket, scope }) => {
    if (remedy || (bracket && 'leg' in bracket) || purpose?.kind === 'cancel' || purpose?.kind === 'repay') return false
    if (purpose?.kind !== 'exit' && purpose?.kind !== 'stop') return true
    const { asset, amount } = purpose.gives
    return !positions.some(
      (held) => held.venue === scope.venue && held.asset === asset && !exceeds(amount, held.amount),
    )
  })
}

/** What some actions would take of a daily or hourly limit. Undefined for other limits, and where there is no price. */
export function takenFrom({ name, unit }: Budget, actions: readonly Prepared[]): string | undefined {
  const spend = actions.flatMap((action) => action.spend)
  if (unit === 'actions') return `${actions.length}`
  if (!/^maxPerDay/.test(name)) return undefined
  if (unit === 'USD') return totalUsd(spend)
  return totalUsd(spend.filter(({ asset }) => asset === unit).map((part) => ({ ...part, usd: part.amount })))
}

/** Why approving would only end in a denial, as the ledger stands. The policy has the last word either way. */
export function obstacleTo(actions: readonly Prepared[], { budgets, frozen }: Spending): string | undefined {
  if (actions.length === 0) return undefined
  if (frozen) return `Trading is frozen: ${frozen.reason}`
  const opensRisk = actions.some(({ purpose }) => purpose?.kind === 'trade' && !purpose.gets.dollar)
  for (const budget of budgets) {
    const { name, unit, remaining } = budget
    if (remaining === undefined) continue
    const title = budgetTitle(budget)
    if (name === 'maxLossPerDayUsd' && opensRisk && Number(remaining) === 0) return `${title}: the limit is reached.`
    const takes = takenFrom(budget, actions)
    if (takes === undefined || !exceeds(takes, remaining)) continue
    return `${title}: this takes ${inUnit(takes, unit)}, and ${inUnit(remaining, unit)} is left.`
  }
  return undefined
}
