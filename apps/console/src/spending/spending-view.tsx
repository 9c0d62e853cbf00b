import type { Budget, LedgerEntry, Mode, Spending } from '@capstan/core'
import { Wallet } from 'lucide-preact'
import { path } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useResource } from '../api/use-resource.ts'
import { Status } from '../ui/badges.tsx'
import { Choice } from '../ui/choice.tsx'
import { Figure, Panel, Relative } from '../ui/figures.tsx'
import { forReading, inUnit, moment, totalUsd, usd } from '../ui/format.ts'
import { go, type Place, runHref } from '../ui/location.ts'
import { Pager } from '../ui/pager.tsx'
import { Empty, Loaded } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { BudgetMeter, budgetTitle } from './budget-meter.tsx'
import { outcomeOfEntry } from './outcome.ts'

const MODES: readonly Mode[] = ['live', 'paper', 'sandbox']
const EXAMPLE = 'policy:\n  askAboveUsd: 50\n  maxPerDayUsd: 500\n  maxLossPerDayUsd: 100'

interface Page extends Spending {
  lastDay: { spentUsd: string; reservedUsd: string; unpriced: boolean }
  next?: string
}

/** Spending against the limits, and the actions in the ledger. */
export function SpendingView({ session, place }: { session: Session; place: Place }) {
  const mode = MODES.find((each) => each === place.query?.mode) ?? session.mode ?? 'live'
  const spending = useResource<Page>(path(['spending'], { mode, limit: 30, cursor: place.query?.cursor }), 5000)
  return (
    <div class="page">
      <header class="page-head">
        <h1>Spending</h1>
        <p>Each mode has its own ledger. Selling a position uses no budget.</p>
        <Choice label="Ledger" options={MODES} value={mode} onChange={(mode) => go({ ...place, query: { mode } })} />
      </header>
      <Loaded resource={spending}>
        {({ budgets, entries, lastDay, next }) => (
          <>
            <div class="kpis">
              <Figure label="Spent in 24 hours" note={lastDay.unpriced && 'Without what has no price'}>
                {usd(lastDay.spentUsd)}
              </Figure>
              <Figure label="Reserved" note="By resting and unsettled actions">
                {usd(lastDay.reservedUsd)}
              </Figure>
            </div>
            <Limits budgets={budgets} />
            {entries.length === 0 ? (
              <Empty icon={Wallet} title={`No ${mode} actions in the last 31 days`}>
                An order or a transfer is listed here from the moment it is sent.
              </Empty>
            ) : (
              <Panel title="Actions">
                {entries.map((entry) => (
                  <Entry key={entry.key} entry={entry} user={session.user} />
                ))}
              </Panel>
            )}
            <Pager place={place} next={next} more="Older actions" first="Newest" />
          </>
        )}
      </Loaded>
    </div>
  )
}

function Limits({ budgets }: { budgets: Budget[] }) {
  if (budgets.length === 0) {
    return (
      <section class="card stack" aria-label="Limits">
        <h2>No limits are set</h2>
        <p class="muted">
          What no limit covers asks you first. Limits cannot be changed from this page: add them to{' '}
          <code>capstan.yaml</code>, or pass <code>spendPolicy</code> to the runtime, and restart.
        </p>
        <Value label="capstan.yaml" value={EXAMPLE} />
      </section>
    )
  }
  const fixed = budgets.filter(({ used }) => used === undefined)
  return (
    <section class="card limits" aria-label="Limits">
      {budgets
        .filter(({ used }) => used !== undefined)
        .map((budget) => (
          <BudgetMeter key={budget.name + budget.unit} budget={budget} />
        ))}
      {fixed.length > 0 && (
        <Facts
          class="tiles"
          facts={Object.fromEntries(fixed.map((each) => [budgetTitle(each), inUnit(each.limit, each.unit)]))}
        />
      )}
    </section>
  )
}

function Entry({ entry, user }: { entry: LedgerEntry; user: string | undefined }) {
  const { status, words } = outcomeOfEntry(entry)
  const value = totalUsd(entry.spend)
  const isReserved = ['sending', 'unknown', 'open'].includes(entry.status)
  return (
    <a class="entry" href={runHref(entry.runId, user)}>
      <Status status={status} />
      <span class="what">
        <span>{forReading(entry.summary).split(/(?<=\.)\s/)[0]}</span>
        <small>{words}</small>
      </span>
      <span class="end">
        {value !== '0' && (
          <strong>{value === undefined ? 'No price' : `${usd(value)} ${isReserved ? 'reserved' : 'spent'}`}</strong>
        )}
        <small>{isReserved ? <Relative time={entry.startedAt} /> : moment(entry.at)}</small>
      </span>
    </a>
  )
}
