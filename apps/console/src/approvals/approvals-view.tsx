import type { Run, RunRequest } from '@capstan/core'
import { Inbox } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { path } from '../api/client.ts'
import { type Resource, useResource } from '../api/use-resource.ts'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { runHref } from '../ui/location.ts'
import { statusOf } from '../ui/run-status.ts'
import { Empty, Loaded } from '../ui/states.tsx'
import { RequestCard } from './request-card.tsx'

const SHOWN = 50

/** The inbox: unknown outcomes first, then approvals and questions, oldest first. */
export function ApprovalsView({ inbox }: { inbox: Resource<{ requests: RunRequest[] }> }) {
  const [handled, setHandled] = useState<RunRequest[]>([])
  const remember = (request: RunRequest) => setHandled((earlier) => [request, ...earlier].slice(0, 5))
  const hidden = (inbox.data?.requests.length ?? 0) - SHOWN
  const urgency = (request: RunRequest) => (request.kind === 'unknown-outcome' ? 0 : 1)

  return (
    <div class="page narrow">
      <header class="page-head">
        <h1>Approvals</h1>
        <p>Nothing here is sent until you approve it, and then only the plan shown.</p>
      </header>
      <Loaded resource={inbox}>
        {({ requests }) =>
          requests.length === 0 ? (
            <Empty icon={Inbox} title="Nothing is waiting for you">
              Approvals, questions and unknown outcomes appear here as runs raise them.
            </Empty>
          ) : (
            requests
              .toSorted((a, b) => urgency(a) - urgency(b))
              .slice(0, SHOWN)
              .map((request) => <RequestCard key={request.id} request={request} onHandled={remember} linked />)
          )
        }
      </Loaded>
      {hidden > 0 && <p class="muted">{hidden} more will appear as you handle these.</p>}
      {handled.length > 0 && <h2>Just handled</h2>}
      {handled.map((request) => (
        <Handled key={request.id} request={request} />
      ))}
    </div>
  )
}

function Handled({ request: { runId, user, summary } }: { request: RunRequest }) {
  const resource = useResource<Run>(path(['runs', runId], { user }))
  return (
    <Loaded resource={resource}>
      {(run) => (
        <section class="card list" aria-live="polite">
          <header class="row">
            <a href={runHref(runId, user)}>Open the run</a>
            <span class="grow muted">{run.actions.length === 0 && summary}</span>
            {run.actions.length === 0 && <Status status={statusOf(run)} />}
          </header>
          {run.actions.slice(-10).map((action) => (
            <ActionLine key={action.key} action={action} />
          ))}
        </section>
      )}
    </Loaded>
  )
}
