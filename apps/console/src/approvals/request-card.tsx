import type { RunRequest } from '@capstan/core'
import { CircleHelp, ShieldCheck, TriangleAlert } from 'lucide-preact'
import { path, post } from '../api/client.ts'
import { useSubmit } from '../api/use-submit.ts'
import { ModeBadge } from '../ui/badges.tsx'
import { runHref } from '../ui/location.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Problem } from '../ui/states.tsx'
import { Summary } from '../ui/summary.tsx'
import { Approval, TimeLeft } from './approval.tsx'
import type { Respond } from './respond.ts'
import { UnknownOutcome } from './unknown-outcome.tsx'

const KINDS = {
  approval: { title: 'Approval needed', Icon: ShieldCheck },
  question: { title: 'Question', Icon: CircleHelp },
  'unknown-outcome': { title: 'Outcome unknown', Icon: TriangleAlert },
}

/** One thing that a run needs from a person, with the means to give it. */
export function RequestCard(props: { request: RunRequest; linked?: boolean; onHandled?(request: RunRequest): void }) {
  const { request } = props
  const { title, Icon } = KINDS[request.kind]
  const { busy, error, submit } = useSubmit()
  const respond: Respond = (verb, body) =>
    submit(async () => {
      await post(path(['requests', request.id, verb]), body)
      props.onHandled?.(request)
    })

  return (
    <article class={`card request ${request.kind}`} aria-label={title} onClickCapture={ignoreSecondClick}>
      <header>
        <Icon size={17} />
        <h3>{title}</h3>
        {request.kind !== 'question' && request.scope && <ModeBadge mode={request.scope.mode} />}
        <span class="grow">{request.user && `for ${request.user}`}</span>
        {request.kind === 'approval' && <TimeLeft until={request.expiresAt} />}
        {props.linked && <a href={runHref(request.runId, request.user)}>Run</a>}
      </header>
      <div class="stack">
        <Summary text={request.summary} />
        {request.kind === 'approval' && <Approval request={request} busy={busy} respond={respond} />}
        {request.kind === 'unknown-outcome' && <UnknownOutcome request={request} busy={busy} respond={respond} />}
        {request.kind === 'question' && (
          <SchemaForm
            schema={request.schema ?? { type: 'string' }}
            name="Your answer"
            verb="Answer"
            busy={busy}
            onSubmit={(value) => respond('answer', { value })}
          />
        )}
        <Problem>{error}</Problem>
      </div>
    </article>
  )
}

/** The second click of a double click may land on the next card, which has slid into the place of the one handled. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return
  event.preventDefault()
  event.stopPropagation()
}
