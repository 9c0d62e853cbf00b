import type { Notice } from '@capstan/core'
import { useState } from 'preact/hooks'
import type { Portfolio } from '../api/portfolio.ts'
import type { Session } from '../api/session.ts'
import type { ServerStatus } from '../api/status.ts'
import { type Resource, useResource } from '../api/use-resource.ts'
import { ScheduleRow } from '../graphs/schedule-row.tsx'
import { noticeText } from '../notices/notice-text.ts'
import { isTrouble } from '../notices/unseen.ts'
import { Panel, Relative } from '../ui/figures.tsx'
import { runHref } from '../ui/location.ts'
import { Loaded, Working } from '../ui/states.tsx'
import { type Exit, ExitDialog } from './exit-dialog.tsx'
import { Health } from './health.tsx'
import { Holdings } from './holdings.tsx'
import { Performance } from './performance.tsx'
import { Orders, Positions } from './positions.tsx'

const SHOWN = 5

/** Is all well, and am I up? */
export function HomeView(props: { session: Session; status: Resource<ServerStatus>; notices: Notice[] | undefined }) {
  const { data: portfolio, error } = useResource<Portfolio>('portfolio', 10_000)
  const [exit, setExit] = useState<Exit>()
  const unread = error && `The portfolio could not be read. ${error.message}`
  const status = props.status.data

  return (
    <div class="page wide home">
      <Loaded resource={props.status}>
        {(status) => <Health status={status} portfolio={portfolio} unread={unread} />}
      </Loaded>
      {portfolio ? <Performance portfolio={portfolio} /> : !error && <Working>Reading your accounts…</Working>}
      <div class="columns">
        <div class="stack">
          {portfolio && <Positions portfolio={portfolio} onExit={setExit} />}
          {portfolio && <Orders portfolio={portfolio} onExit={setExit} />}
          {portfolio && <Holdings accounts={portfolio.accounts} />}
        </div>
        <div class="stack">
          {status && <Firings schedules={status.schedules} />}
          {props.notices && <Notices notices={props.notices} />}
          {status && <Workers workers={status.workers} />}
        </div>
      </div>
      {exit && <ExitDialog exit={exit} user={props.session.user} onClose={() => setExit(undefined)} />}
    </div>
  )
}

function Firings({ schedules }: Pick<ServerStatus, 'schedules'>) {
  if (schedules.length === 0) return null
  const soonest = schedules.toSorted((a, b) => (a.nextAt ?? '~').localeCompare(b.nextAt ?? '~')).slice(0, SHOWN)
  return (
    <Panel title="Next firings" aside={<a href="#/graphs">All schedules</a>}>
      {soonest.map((schedule) => (
        <ScheduleRow key={`${schedule.user} ${schedule.name}`} schedule={schedule} />
      ))}
    </Panel>
  )
}

function Notices({ notices }: { notices: readonly Notice[] }) {
  const [count, setCount] = useState(SHOWN)
  const newest = notices.filter(({ type }) => type !== 'request.closed').toReversed()
  return (
    <Panel title="Notices">
      {newest.length === 0 && <p class="line muted">Nothing has happened yet.</p>}
      {newest.slice(0, count).map((notice) => {
        const { title, detail } = noticeText(notice)
        return (
          <a class="line" key={notice.id} href={'runId' in notice ? runHref(notice.runId, notice.user) : undefined}>
            <span class="what">
              <span class="row">
                <strong class={isTrouble(notice) ? 'grow down' : 'grow'}>{title}</strong>
                <small>
                  <Relative time={notice.at} />
                </small>
              </span>
              <small class={isTrouble(notice) ? undefined : 'clip'}>{detail}</small>
            </span>
          </a>
        )
      })}
      {newest.length > count && (
        <div>
          <button type="button" class="button slim more" onClick={() => setCount(count + 20)}>
            Show earlier notices
          </button>
        </div>
      )}
    </Panel>
  )
}

function Workers({ workers }: Pick<ServerStatus, 'workers'>) {
  return (
    <Panel title="Workers">
      {workers.length === 0 && (
        <p class="line muted">
          <span>
            None. Start one with <code>capstan worker</code>.
          </span>
        </p>
      )}
      {workers.map(({ host, pid, startedAt }, index) => (
        <div class="line" key={index}>
          <span class="what clip">{host ? `${host}, process ${pid}` : 'A worker'}</span>
          <small>
            started <Relative time={startedAt} />
          </small>
        </div>
      ))}
    </Panel>
  )
}
