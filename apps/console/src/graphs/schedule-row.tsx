import type { ScheduleStatus } from '@capstan/core'
import type { ComponentChildren } from 'preact'
import { Relative } from '../ui/figures.tsx'
import { counted, moment } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'

/** A schedule, with its next firing and its last. */
export function ScheduleRow(props: { schedule: ScheduleStatus & { overdue?: boolean }; children?: ComponentChildren }) {
  const { name, graph, cron, timeZone, nextAt, last, skipped, held, overdue, user } = props.schedule
  return (
    <div class="line schedule">
      <span class="what">
        <strong>{name}</strong>
        <small>
          {graph} · <code>{cron}</code> {timeZone}
          {skipped > 0 && ` · ${counted(skipped, 'firing')} skipped`}
          {last && ' · '}
          {last && <a href={runHref(last.runId, user)}>last on {moment(last.at)}</a>}
        </small>
        {held && <small class="down">{held}</small>}
      </span>
      <span class="end">
        {held || overdue ? (
          <span class="tag bad">{held ? 'Held' : 'Overdue'}</span>
        ) : (
          nextAt && <Relative time={nextAt} />
        )}
        <small>{nextAt ? moment(nextAt) : 'No next firing'}</small>
      </span>
      {props.children}
    </div>
  )
}
