import type { ApprovalRequest, Mode, Position, Spending } from '@capstan/core'
import { Timer, TriangleAlert } from 'lucide-preact'
import { get, path } from '../api/client.ts'
import { useLoader } from '../api/use-resource.ts'
import { BudgetMeter } from '../spending/budget-meter.tsx'
import { useNow } from '../ui/clock.ts'
import { Fold } from '../ui/fold.tsx'
import { amounts, countdown, forReading, totalUsd, usd } from '../ui/format.ts'
import { Problem } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { Decide } from './decide.tsx'
import { obstacleTo, spendingActions, takenFrom } from './obstacle.ts'
import type { Respond } from './respond.ts'

const ROUTINE =
  /^(It spends more than [\w.]+ \w+\.|No policy is set, so every action asks\.|No amount limit covers \S+\.| |It was amended\.)+$/

/** What approving would send, what it is worth, and what it leaves of the budget. */
export function Approval({ request, busy, respond }: { request: ApprovalRequest; busy: boolean; respond: Respond }) {
  const { spend, scope, actions, reason, note } = request
  const value = totalUsd(spend)
  const receive = actions.flatMap((action) => action.receive ?? [])
  const receives = actions.some((action) => action.receiveIsEstimate) ? 'Receives (estimate)' : 'Receives at least'
  const mode = scope?.mode ?? actions[0]?.scope.mode
  const { data, error } = useStanding(request, mode)
  const spending = data && spendingActions(request, data.positions)
  const obstacle = data && spending && obstacleTo(spending, data.ledger)

  return (
    <>
      {reason && !ROUTINE.test(reason) && (
        <p class="notice warn">
          <TriangleAlert size={16} />
          <span>{forReading(reason)}</span>
        </p>
      )}
      {spend.length + receive.length > 0 && (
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
      {note && (
        <figure class="note">
          <figcaption>Note from the run. Nothing has checked it.</figcaption>
          <blockquote>{note}</blockquote>
        </figure>
      )}
      {data?.ledger.budgets.map((budget) => {
        const takes = budget.remaining === undefined ? undefined : takenFrom(budget, spending ?? [])
        return takes && takes !== '0' && <BudgetMeter key={budget.name + budget.unit} budget={budget} takes={takes} />
      })}
      {!data && <Problem>{error && `The limits could not be read: ${error.message}`}</Problem>}
      {reason && ROUTINE.test(reason) && <p class="muted">Why you are asked: {reason}</p>}
      {actions.length === 0 ? (
        <Value label={`Arguments of ${request.tool}`} value={request.args} />
      ) : (
        <Fold class="plain" summary={actions.length > 1 ? `Exact plans (${actions.length}, in order)` : 'Exact plan'}>
          {actions.map(({ tool, scope, recipient, plan }, index) => (
            <Value key={index} label={tool} value={{ ...scope, recipient, plan }} />
          ))}
        </Fold>
      )}
      <Problem>{obstacle && `It cannot be approved now. ${obstacle}`}</Problem>
      <Decide request={request} mode={mode} busy={busy} isBarred={obstacle !== undefined} respond={respond} />
    </>
  )
}

/** The ledger that a request will be judged by, and the positions if it may be selling one. */
function useStanding({ user, actions }: ApprovalRequest, mode: Mode | undefined) {
  const maySell = actions.some(({ purpose }) => purpose?.kind === 'exit' || purpose?.kind === 'stop')
  async function load(): Promise<{ ledger: Spending; positions: Position[] } | undefined> {
    if (!mode) return undefined
    const [ledger, held] = await Promise.all([
      get<Spending>(path(['spending'], { mode, user, limit: 1 })),
      maySell ? get<{ positions: Position[] }>(path(['positions'], { mode, user })) : undefined,
    ])
    return { ledger, positions: held?.positions ?? [] }
  }
  // Cards that read at the same instant share one request.
  return useLoader(`spending ${mode} ${user} ${maySell}`, load, () => 10_000 - (Date.now() % 10_000))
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
