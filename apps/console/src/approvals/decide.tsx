import type { ApprovalRequest, JsonSchema, Mode } from '@capstan/core'
import { Check } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { useNow } from '../ui/clock.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Working } from '../ui/states.tsx'
import type { Respond } from './respond.ts'

interface Props {
  request: ApprovalRequest
  mode: Mode | undefined
  busy: boolean
  /** A limit or a freeze would deny it. */
  isBarred: boolean
  respond: Respond
}

/** The three things that can be done with an approval. Enter in the reason rejects. */
export function Decide({ request, mode, busy, isBarred, respond }: Props) {
  const [reason, setReason] = useState('')
  const [amending, setAmending] = useState(false)
  const expired = useNow() >= Date.parse(request.expiresAt)

  function reject(event: SubmitEvent) {
    event.preventDefault()
    respond('reject', { reason: reason.trim() || undefined })
  }

  return (
    <>
      <form class="row wrap decide" onSubmit={reject}>
        <button
          type="button"
          class="button primary"
          disabled={expired || isBarred || amending}
          aria-disabled={busy}
          onClick={() => respond('approve')}
        >
          <Check size={16} />
          {mode === 'live' ? 'Approve with real money' : 'Approve'}
        </button>
        {request.actions.length === 1 && request.tool !== 'batch' && (
          <button
            type="button"
            class="button"
            disabled={expired}
            aria-expanded={amending}
            onClick={() => setAmending(!amending)}
          >
            {amending ? 'Keep as it is' : 'Amend'}
          </button>
        )}
        <button type="submit" class="button" disabled={expired} aria-disabled={busy}>
          Reject
        </button>
        <input
          class="grow quiet"
          aria-label="Reason for rejecting"
          placeholder="Reason for rejecting (optional)"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </form>
      {amending && <Amend request={request} busy={busy} respond={respond} />}
    </>
  )
}

function Amend({ request, busy, respond }: Pick<Props, 'request' | 'busy' | 'respond'>) {
  const { data, error } = useResource<{ inputSchema: JsonSchema }>(path(['tools', request.tool]), 600_000)
  if (!data && !error) return <Working>Loading…</Working>
  return (
    <section class="stack amend" aria-label="Amendment">
      <p class="muted">This withdraws the plan above. Nothing is sent until you approve the new one.</p>
      <SchemaForm
        // A graph may call an action that the server does not list. Its arguments are then edited as JSON.
        schema={data?.inputSchema ?? {}}
        name="Arguments"
        initial={request.args}
        verb="Prepare the new plan"
        busy={busy}
        onSubmit={(args) => respond('amend', { args, wait: true })}
      />
    </section>
  )
}
