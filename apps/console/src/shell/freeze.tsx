import type { Freeze } from '@capstan/core'
import { Snowflake } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import { useSubmit } from '../api/use-submit.ts'
import { Confirm, Dialog } from '../ui/dialog.tsx'
import { counted, moment } from '../ui/format.ts'
import { Problem } from '../ui/states.tsx'

interface Frozen {
  cancelled: string[]
  resting: string[]
}

/** Stops all new risk, from any view. */
export function FreezeButton() {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" class="button slim freeze" onClick={() => setOpen(true)}>
        <Snowflake size={15} /> Freeze
      </button>
      {open && (
        <Dialog title="Freeze trading" onClose={() => setOpen(false)}>
          <Freezing />
        </Dialog>
      )}
    </>
  )
}

function Freezing() {
  const [frozen, setFrozen] = useState<Frozen>()
  const { busy, error, submit } = useSubmit()

  function freeze(event: SubmitEvent) {
    event.preventDefault()
    const reason = `${new FormData(event.currentTarget as HTMLFormElement).get('reason')}`.trim() || undefined
    void submit(async () => setFrozen(await post<Frozen>('freeze', { reason })))
  }

  if (frozen) {
    return (
      <div class="stack" role="status">
        <p>
          <strong>Trading is frozen.</strong> It cancelled {counted(frozen.cancelled.length, 'resting order')}.
        </p>
        {frozen.cancelled.map((summary, index) => (
          <small key={index}>{summary}</small>
        ))}
        {frozen.resting.map((summary, index) => (
          <Problem key={index}>Not cancelled, and may still fill: {summary}</Problem>
        ))}
      </div>
    )
  }
  return (
    <form class="stack" onSubmit={freeze}>
      <p>
        No new order or transfer is sent, and resting entries are cancelled. Stops stay, and positions can still be
        closed.
      </p>
      <label class="field">
        <span>
          Reason <small>optional</small>
        </span>
        <input name="reason" maxLength={500} autocomplete="off" />
      </label>
      <Problem>{error}</Problem>
      <footer class="row">
        <button type="submit" class="button danger" aria-disabled={busy}>
          {busy ? 'Freezing…' : 'Freeze now'}
        </button>
      </footer>
    </form>
  )
}

/** Says that a freeze holds, and lifts it if this user may. */
export function FreezeBanner({ freeze, user }: { freeze: Freeze; user: string | undefined }) {
  const [asking, setAsking] = useState(false)
  const close = () => setAsking(false)
  const mode = freeze.modes.length === 1 ? freeze.modes[0] : undefined
  const lift = () => post(path(['unfreeze'], { user: freeze.user }), { mode }).then(close)
  return (
    <div class="frozen row" role="status">
      <Snowflake size={16} />
      <span class="grow">
        <strong>
          {['Frozen', mode && `in ${mode} mode`, freeze.user && `for ${freeze.user}`].filter(Boolean).join(' ')}
        </strong>{' '}
        since {moment(freeze.time)}. {freeze.reason}
      </span>
      {(user === undefined || !freeze.everyone) && (
        <button type="button" class="button slim" onClick={() => setAsking(true)}>
          Unfreeze
        </button>
      )}
      {asking && (
        <Dialog title="Unfreeze trading" onClose={close}>
          <Confirm verb="Let trading go on" act={lift} onBack={close}>
            <p>
              Runs may trade again, and the drawdown is measured afresh from now. Cancelled orders are not put back.
            </p>
          </Confirm>
        </Dialog>
      )}
    </div>
  )
}
