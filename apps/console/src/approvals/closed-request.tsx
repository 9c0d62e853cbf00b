import type { ActionRecord, Run, RunRequest } from '@capstan/core'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { runHref } from '../ui/location.ts'
import { Loaded, Problem, Working } from '../ui/states.tsx'
import { Summary } from '../ui/summary.tsx'
import type { Verb } from './respond.ts'

const DONE = { approve: 'approved', reject: 'rejected', amend: 'amended', answer: 'answered', settle: 'settled' }

/** The actions that a request was about. A run may make the same call again and again, so each is the first since. */
function actionsOf(request: RunRequest, run: Run): ActionRecord[] {
  if (request.kind === 'question') return []
  if (request.kind === 'unknown-outcome') return run.actions.filter(({ key }) => key === request.key)
  const left = new Set(run.actions.filter(({ time }) => time >= request.createdAt))
  return request.actions.flatMap(({ tool, args }) => {
    const same = [...left].filter((each) => each.tool === tool && JSON.stringify(each.args) === JSON.stringify(args))
    const action = same.find((each) => each.approvedBy || each.status !== 'done') ?? same[0]
    return action && left.delete(action) ? action : []
  })
}

const isUnderWay = ({ status }: ActionRecord) => status === 'waiting' || status === 'sending'

/** What became of a request, in the place of its card. `verb` is what this page did about it, if anything. */
export function ClosedRequest({ request, verb, onDismiss }: { request: RunRequest; verb?: Verb; onDismiss(): void }) {
  const { runId, user } = request
  const resource = useResource<Run>(path(['runs', runId], { user }), (run) =>
    actionsOf(request, run).some(isUnderWay) ? 1000 : 60_000,
  )
  const hasLapsed = request.kind === 'approval' && Date.parse(request.expiresAt) <= Date.now()
  return (
    <article class="card list closed" aria-label="Outcome" aria-live="polite">
      <header class="row">
        <h3 class="grow">Outcome</h3>
        <a href={runHref(runId, user)}>Open the run</a>
        <button type="button" class="button slim" onClick={onDismiss}>
          Dismiss
        </button>
      </header>
      <Loaded resource={resource}>
        {(run) => {
          const actions = actionsOf(request, run)
          if (actions.length > 0 && actions.every(isUnderWay) && !actions.some(({ error }) => error)) {
            return <Working>Finding out…</Working>
          }
          if (actions.length > 0) return actions.map((each) => <ActionLine key={each.key} action={each} user={user} />)
          return (
            <div class="action">
              <Status status={verb ? DONE[verb] : hasLapsed ? 'expired' : 'closed-elsewhere'} />
              <Summary text={request.summary} />
              <Problem>{run.status === 'failed' && `The run then failed: ${run.error.message}`}</Problem>
            </div>
          )
        }}
      </Loaded>
    </article>
  )
}
