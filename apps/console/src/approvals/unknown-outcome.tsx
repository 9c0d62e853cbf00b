import type { UnknownOutcomeRequest } from '@capstan/core'
import { useState } from 'preact/hooks'
import { Fold } from '../ui/fold.tsx'
import { amounts, moment } from '../ui/format.ts'
import { Facts, Value } from '../ui/value.tsx'
import type { Respond } from './respond.ts'

const FINDINGS = [
  { status: 'done', label: 'It went through', effect: 'The reserved amount counts as spent.' },
  { status: 'failed', label: 'It was sent, and failed', effect: 'The reserved amount counts as spent.' },
  { status: 'not-done', label: 'It never happened', effect: 'The reservation is released.' },
]

/** An action that may or may not have happened, and the form in which a person says which. */
export function UnknownOutcome(props: { request: UnknownOutcomeRequest; busy: boolean; respond: Respond }) {
  const { request, busy, respond } = props
  const [finding, setFinding] = useState<string>()
  const venue = request.scope.venue ?? 'the venue'

  function submit(event: SubmitEvent) {
    event.preventDefault()
    respond('settle', { outcome: { status: finding } })
  }

  return (
    <>
      <p>{request.reason}</p>
      <p class="muted">
        It will not be sent again, and this account takes no other action until it is settled. Look at {venue} before
        you answer.
      </p>
      <Facts
        class="tiles"
        facts={{ Reserved: amounts(request.spend), Venue: request.scope.venue, Since: moment(request.createdAt) }}
      />
      <Fold class="plain" summary="What was sent">
        <Value label={request.tool} value={{ key: request.key, ...request.scope, args: request.args }} />
      </Fold>
      <form class="stack" onSubmit={submit}>
        <fieldset class="findings" aria-label="What happened">
          {FINDINGS.map(({ status, label, effect }) => (
            <label key={status}>
              <input type="radio" name="finding" checked={finding === status} onChange={() => setFinding(status)} />
              <span>
                {label}
                <small>{effect}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <footer class="row">
          <button type="submit" class="button danger" disabled={busy || finding === undefined}>
            Settle
          </button>
        </footer>
      </form>
    </>
  )
}
