import type { ActionRecord } from '@capstan/core'
import { Status } from '../ui/badges.tsx'
import { Fold } from '../ui/fold.tsx'
import { amounts, fieldOf, moment } from '../ui/format.ts'
import { Summary } from '../ui/summary.tsx'
import { Facts, Value } from '../ui/value.tsx'

/** One action of a run, and what became of it. */
export function ActionLine({ action }: { action: ActionRecord }) {
  const { summary, status, open, spent, approvedBy, error, output, time } = action
  const text = (name: string) => {
    const value = fieldOf(output, name)
    return typeof value === 'string' ? value : undefined
  }
  const facts = {
    Result: text('status'),
    Filled: text('filled'),
    'Average price': text('average'),
    Spent: spent?.length ? amounts(spent) : undefined,
    Hash: text('hash'),
  }
  return (
    <div class="action">
      <div class="row">
        <Status status={open ? 'open' : status} />
        <small class="grow">{approvedBy && `Approved by ${approvedBy}`}</small>
        <small>{moment(time)}</small>
      </div>
      <Summary text={summary} />
      {error && <p class="notice bad">{error.message}</p>}
      {Object.values(facts).some(Boolean) && <Facts class="tiles" facts={facts} />}
      {output !== undefined && (
        <Fold class="plain" summary="Whole result">
          <Value label={action.tool} value={output} />
        </Fold>
      )}
    </div>
  )
}
