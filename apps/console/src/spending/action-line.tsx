import type { ActionRecord } from '@capstan/core'
import { Status } from '../ui/badges.tsx'
import { amounts, brief } from '../ui/format.ts'

/** One action of a run, and what became of it. */
export function ActionLine({ action }: { action: ActionRecord }) {
  const { summary, status, open, spent, approvedBy, error, output } = action
  const notes = [spent && `Spent ${amounts(spent)}`, approvedBy && `Approved by ${approvedBy}`, error?.message]
  return (
    <div class="action row">
      <div class="grow">
        <p>{summary}</p>
        <p class="muted small">{notes.filter(Boolean).join(' · ')}</p>
        {output !== undefined && <p class="muted small mono">{brief(output, 400)}</p>}
      </div>
      <Status status={open ? 'open' : status} />
    </div>
  )
}
