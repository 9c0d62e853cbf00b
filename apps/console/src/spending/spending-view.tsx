import type { Budget, LedgerEntry, Mode, Spending } from '@capstan/core'
import { Wallet } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { path } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useList } from '../api/use-resource.ts'
import { Status } from '../ui/badges.tsx'
import { Choice } from '../ui/choice.tsx'
import { amounts, inUnit, moment, totalUsd, usd } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'
import { Empty, Loaded } from '../ui/states.tsx'
import { Facts } from '../ui/value.tsx'
import { BudgetMeter, budgetTitle } from './budget-meter.tsx'

const PAGE = 100

/** Spending against the limits, and every action in the ledger. */
export function SpendingView({ session }: { session: Session }) {
  const [mode, setMode] = useState<Mode>(session.mode ?? 'live')
  const spending = useList<Spending>(path(['spending'], { mode }), 'entries')
  return (
    <div class="page">
      <header class="page-head">
        <h1>Spending</h1>
        <p>Each mode has its own ledger. Unsettled actions and resting orders count at their worst case.</p>
        <Choice label="Ledger" options={['live', 'paper', 'sandbox']} value={mode} onChange={setMode} />
      </header>
      <Loaded resource={spending}>
        {({ budgets, entries }) => (
          <>
            <Limits budgets={budgets} />
            <h2>Actions</h2>
            {entries.length === 0 ? (
              <Empty icon={Wallet} title={`No ${mode} actions in the last 31 days`}>
                An order or a transfer is listed here from the moment it is sent.
              </Empty>
            ) : (
              <Ledger entries={entries} user={session.user} />
            )}
          </>
        )}
      </Loaded>
    </div>
  )
}

function Limits({ budgets }: { budgets: Budget[] }) {
  if (budgets.length === 0) return <p class="notice warn">The policy reports no limits.</p>
  const fixed = budgets.filter(({ used }) => used === undefined)
  return (
    <section class="limits" aria-label="Limits">
      {budgets
        .filter(({ used }) => used !== undefined)
        .map((budget) => (
          <div class="card stack" key={budget.name + budget.unit}>
            <p class="figure">
              {inUnit(budget.used ?? '0', budget.unit)} <small>used</small>
            </p>
            <BudgetMeter budget={budget} />
          </div>
        ))}
      {fixed.length > 0 && (
        <div class="card stack">
          <Facts facts={Object.fromEntries(fixed.map((each) => [budgetTitle(each), inUnit(each.limit, each.unit)]))} />
        </div>
      )}
    </section>
  )
}

function Ledger({ entries, user }: { entries: LedgerEntry[]; user: string | undefined }) {
  const [shown, setShown] = useState(PAGE)
  return (
    <>
      <div class="card list">
        {entries.slice(0, shown).map((entry) => {
          const value = totalUsd(entry.spend)
          return (
            <a class="entry" key={entry.key} href={runHref(entry.runId, user)}>
              <Status status={entry.status} />
              <span class="what">
                {entry.summary}
                <small>{[entry.tool, entry.scope.venue, moment(entry.startedAt)].filter(Boolean).join(' · ')}</small>
              </span>
              <span class="end">
                <strong>{value === undefined ? 'No price' : usd(value)}</strong>
                <small>{amounts(entry.spend)}</small>
              </span>
            </a>
          )
        })}
      </div>
      {entries.length > shown && (
        <button type="button" class="button more" onClick={() => setShown(shown + PAGE)}>
          Show older actions
        </button>
      )}
    </>
  )
}
