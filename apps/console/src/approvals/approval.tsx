import type { ApprovalRequest, Mode, Spending } from '@capstan/core'
import { Check, Timer } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { BudgetMeter } from '../spending/budget-meter.tsx'
import { useNow } from '../ui/clock.ts'
import { Fold } from '../ui/fold.tsx'
import { amounts, countdown, totalUsd, usd } from '../ui/format.ts'
import { Loaded } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import type { Respond } from './respond.ts'

/** What approving would send, what it is worth, and what it leaves of the budget. */
export function Approval({ request, busy, respond }: { request: ApprovalRequest; busy: boolean; respond: Respond }) {
  const { spend, scope, actions } = request
  const [reason, setReason] = useState('')
  const expired = useNow() >= Date.parse(request.expiresAt)
  const value = totalUsd(spend)
  const receive = actions.flatMap((action) => action.receive ?? [])
  const receives = actions.some((action) => action.receiveIsEstimate) ? 'Receives (estimate)' : 'Receives at least'
  const mode = scope?.mode ?? actions[0]?.scope.mode

  return (
    <>
      {actions.length > 0 && (
        <Facts
          class="tiles"
          facts={{
            'Spends at most': amounts(spend),
            Value: value === undefined ? 'No price known' : usd(value),
            [receives]: receive.length > 0 ? amounts(receive) : undefined,
            Venue: scope?.venue,
          }}
        />
      )}
      {request.recipient && <Facts class="tiles" facts={{ Recipient: request.recipient }} />}
      {mode && <Remaining request={request} mode={mode} />}
      {request.reason && <p class="muted">Why you are asked: {request.reason}</p>}
      {actions.length === 0 ? (
        <Value label={`Arguments of ${request.tool}`} value={request.args} />
      ) : (
        <Fold class="plain" summary={actions.length > 1 ? `Exact plans (${actions.length}, in order)` : 'Exact plan'}>
          {actions.map(({ tool, scope, recipient, plan }, index) => (
            <Value key={index} label={tool} value={{ ...scope, recipient, plan }} />
          ))}
        </Fold>
      )}
      <footer class="row wrap">
        <button type="button" class="button primary" disabled={busy || expired} onClick={() => respond('approve')}>
          <Check size={16} />
          {mode === 'live' ? 'Approve with real money' : 'Approve'}
        </button>
        <button
          type="button"
          class="button"
          disabled={busy || expired}
          onClick={() => respond('reject', { reason: reason || undefined })}
        >
          Reject
        </button>
        <input
          class="grow quiet"
          aria-label="Reason for rejecting"
          placeholder="Reason for rejecting (optional)"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </footer>
    </>
  )
}

/** Counts down to an approval's expiry. */
export function TimeLeft({ until }: { until: string }) {
  const left = Date.parse(until) - useNow()
  return (
    <span class={left < 60_000 ? 'time-left short' : 'time-left'} role="timer">
      <Timer size={14} />
      {left > 0 ? `${countdown(left)} left` : 'Expired'}
    </span>
  )
}

function Remaining({ request, mode }: { request: ApprovalRequest; mode: Mode }) {
  const spending = useResource<Spending>(path(['spending'], { mode, user: request.user }), 10_000)
  const takes = (unit: string) => {
    if (unit === 'USD') return totalUsd(request.spend)
    if (unit === 'actions') return `${request.actions.length}`
    return totalUsd(request.spend.filter(({ asset }) => asset === unit).map((part) => ({ ...part, usd: part.amount })))
  }
  return (
    <Loaded resource={spending}>
      {({ budgets }) => {
        const running = budgets.filter((budget) => budget.remaining !== undefined)
        if (running.length === 0) return <p class="muted">The policy reports no daily or hourly limit.</p>
        return running
          .filter(({ unit }) => takes(unit) !== '0')
          .map((budget) => <BudgetMeter key={budget.name + budget.unit} budget={budget} takes={takes(budget.unit)} />)
      }}
    </Loaded>
  )
}
