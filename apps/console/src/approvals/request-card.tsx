import type { Run, RunRequest } from '@capstan/core'
import { CircleHelp, ShieldCheck, TriangleAlert } from 'lucide-preact'
import { path, post } from '../api/client.ts'
import { useSubmit } from '../api/use-submit.ts'
import { useSeen } from '../notices/unseen.ts'
import { ModeBadge } from '../ui/badges.tsx'
import { runHref } from '../ui/location.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Problem } from '../ui/states.tsx'
import { Summary } from '../ui/summary.tsx'
import { Approval, TimeLeft } from './approval.tsx'
import type { Respond, Verb } from './respond.ts'
import { UnknownOutcome } from './unknown-outcome.tsx'

const KINDS = {
  approval: { title: 'Approval needed', Icon: ShieldCheck },
  question: { title: 'Question', Icon: CircleHelp },
  'unknown-outcome': { title: 'Outcome unknown', Icon: TriangleAlert },
}

/** One thing that a run needs from a person, with the means to give it. */
export function RequestCard(props: { request: RunRequest; linked?: boolean; onHandled?(verb: Verb, run: Run): void }) {
  const { request } = props
  const { title, Icon } = KINDS[request.kind]
  const { busy, error, submit } = useSubmit()
  const header = useSeen<HTMLElement>(request.kind === 'unknown-outcome' ? request.id : undefined)
  const respond: Respond = (verb, body) =>
    submit(async () => {
      const run = await post<Run>(path(['requests', request.id, verb]), body)
      // This card is about to go, and the keyboard must not be left at the top of the page.
      const around = header.current?.closest('article')?.parentElement?.closest<HTMLElement>('[tabindex="-1"]')
      around?.focus({ preventScroll: true })
      props.onHandled?.(verb, run)
    })

  return (
    <article class={`card request ${request.kind}`} aria-label={title}>
      <header ref={header}>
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
