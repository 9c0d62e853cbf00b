import type { Run } from '@capstan/core'
import { failureOf, useSeen } from '../notices/unseen.ts'
import { Relative } from '../ui/figures.tsx'
import { Fold } from '../ui/fold.tsx'
import { brief, counted, forReading, moment } from '../ui/format.ts'
import { Problem } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import type { Step } from './timeline-steps.ts'

const MAX_FIELDS = 12

function doing(run: Run, steps: readonly Step[]): string {
  if (run.requests.length > 0) return 'Waiting for you'
  const open = steps.filter(({ kind, endedAt }) => kind !== 'node' && endedAt === undefined)
  const messages = open.filter(({ kind }) => kind === 'receive').map(({ name }) => `“${name}”`)
  if (messages.length > 0) return `Waiting for the message ${messages.join(' or ')}`
  const last = open.at(-1)
  if (last?.kind === 'sleep') return 'Asleep'
  if (last?.kind === 'model') return 'Asking the model'
  if (last) return `${last.kind === 'wait' ? 'Waiting on' : 'Calling'} ${last.name}`
  return run.status === 'running' ? 'Working' : 'Waiting'
}

/** Where a run is, and what it holds. */
export function Present({ run, steps }: { run: Run; steps: readonly Step[] }) {
  const node = steps.findLast(({ kind, depth }) => kind === 'node' && depth === 0)
  const subject = run.status === 'failed' ? failureOf(run.id, Date.parse(run.updatedAt)) : undefined
  const failure = useSeen<HTMLDivElement>(subject)
  const isOpen = run.status === 'running' || run.status === 'waiting'
  const fields = Object.entries(run.state ?? {})
  if (!isOpen && run.status !== 'failed' && fields.length === 0) return null

  return (
    <section class="card stack present" aria-label="Now">
      {isOpen && (
        <div>
          <h2>{node ? `At ${node.name}` : 'Starting'}</h2>
          <p class="muted">
            {doing(run, steps)}
            {run.wakeAt && run.requests.length === 0 && (
              <>
                . Wakes <Relative time={run.wakeAt} />, on {moment(run.wakeAt)}
              </>
            )}
            .{run.unread ? ` It has ${counted(run.unread, 'unread message')}.` : ''}
          </p>
        </div>
      )}
      {isOpen && run.retrying && (
        <p class="notice warn">
          Attempt {run.retrying.attempt} at {run.retrying.node}, after: {run.retrying.error.message}
        </p>
      )}
      {run.status === 'failed' && (
        <div class="stack" ref={failure}>
          <h2>{node ? `Stopped at ${node.name}` : 'Stopped'}</h2>
          <Problem>{`${forReading(run.error.message)} (${run.error.code})`}</Problem>
        </div>
      )}
      {fields.length > 0 && (
        <>
          <Facts
            class="tiles state"
            facts={Object.fromEntries(fields.slice(0, MAX_FIELDS).map(([name, value]) => [name, brief(value) || '—']))}
          />
          <Fold class="plain" summary={`Whole state (${counted(fields.length, 'field')})`}>
            <Value label="State" value={run.state} />
          </Fold>
        </>
      )}
      {run.stateOmits && <p class="muted">This server lacks the graph, so cannot show {run.stateOmits.join(', ')}.</p>}
    </section>
  )
}
