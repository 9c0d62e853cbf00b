import type { Budget } from '@capstan/core'
import { inUnit, minus } from '../ui/format.ts'

/** A limit's name for people. One from a custom policy is shown as it is. */
export function budgetTitle({ name, unit }: Budget): string {
  const asset = unit === 'USD' || unit === 'actions' ? '' : `, ${unit}`
  if (/PerHour/.test(name)) return unit === 'actions' ? 'Actions an hour' : `Hourly limit${asset}`
  if (/^maxPerDay/.test(name)) return `24-hour limit${asset}`
  if (/^maxPerAction/.test(name)) return `Limit for one action${asset}`
  if (/^maxPosition/.test(name)) return `Largest position ${name.replace(/^\w+\W*|\W+$/g, '')}`.trim()
  if (name === 'maxLossPerDayUsd') return 'Loss in 24 hours'
  if (name === 'maxDrawdownUsd') return 'Fall from the peak'
  return /^askAbove/.test(name) ? `Asks you above${asset}` : name
}

/** How much of a limit is used, and with `takes`, what a plan would leave of it. */
export function BudgetMeter({ budget, takes }: { budget: Budget; takes?: string }) {
  const { limit, unit, used = '0', remaining = limit } = budget
  const share = (amount: string) => Math.min(100, (100 * Number(amount)) / Number(limit) || 0)
  const after = takes === undefined ? undefined : minus(remaining, takes)
  const over = after?.startsWith('-')
  return (
    <div class="budget">
      <div class="row wrap">
        <span class="grow muted">{budgetTitle(budget)}</span>
        <span>
          <strong>{inUnit(remaining, unit)}</strong> left of {inUnit(limit, unit)}
          {after !== undefined && (
            <span class={over ? 'over' : 'muted'}>
              {' '}
              · {over ? 'this would pass it' : `${inUnit(after, unit)} after this`}
            </span>
          )}
        </span>
      </div>
      <div class={share(used) >= 90 || over ? 'meter full' : 'meter'} aria-hidden="true">
        <span style={{ width: `${share(used)}%` }} />
        {takes !== undefined && <span class="takes" style={{ width: `${share(takes)}%` }} />}
      </div>
    </div>
  )
}
