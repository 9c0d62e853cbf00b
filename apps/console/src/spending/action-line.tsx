import type { ActionRecord } from '@capstan/core'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { useSeen } from '../notices/unseen.ts'
import { Status, toneOf } from '../ui/badges.tsx'
import { Relative } from '../ui/figures.tsx'
import { Fold } from '../ui/fold.tsx'
import { fieldOf, forReading, moment } from '../ui/format.ts'
import { Summary } from '../ui/summary.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { outcomeOfAction } from './outcome.ts'

/** One action of a run, and what became of it. */
export function ActionLine({ action, user }: { action: ActionRecord; user: string | undefined }) {
  const { key, summary, open, approvedBy, error, output, time, scope } = action
  const { status, words } = outcomeOfAction(action)
  const isSettled = !['waiting', 'sending', 'unknown'].includes(action.status)
  const shown = useSeen<HTMLDivElement>(isSettled && action.status !== 'done' ? key : undefined)
  const hash = fieldOf(output, 'hash') ?? fieldOf(output, 'signature')
  return (
    <div class="action">
      <div class="row" ref={shown}>
        <Status status={status} />
        <small class="grow">{approvedBy && `Approved by ${approvedBy}`}</small>
        <small>{open ? <Relative time={time} /> : moment(time)}</small>
      </div>
      {words && <p class="outcome">{words}</p>}
      {error && <p class={`notice ${toneOf(status)}`}>{forReading(error.message)}</p>}
      <Summary text={summary} quiet={words !== undefined} />
      {typeof hash === 'string' && <Facts class="tiles" facts={{ Transaction: hash }} />}
      {output !== undefined && (
        <Fold class="plain" summary="Whole result">
          <Value label={action.tool} value={output} />
        </Fold>
      )}
      {open && <Watch url={path(['spending'], { mode: scope.mode, user, status: 'open', limit: 1 })} />}
    </div>
  )
}

/** Reading the ledger makes the server look its resting orders up. All that are on screen share one read. */
function Watch({ url }: { url: string }) {
  useResource(url, () => 5000 - (Date.now() % 5000))
  return null
}
