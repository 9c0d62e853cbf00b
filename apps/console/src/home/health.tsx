import { CircleCheck, TriangleAlert } from 'lucide-preact'
import type { Portfolio } from '../api/portfolio.ts'
import type { ServerStatus } from '../api/status.ts'
import { counted, forReading } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'

const MAX_STUCK = 5

interface Concern {
  text: string
  link?: { href: string; label: string }
}

function concernsOf(status: ServerStatus, portfolio: Portfolio | undefined): Concern[] {
  const { sealed, workers, requestCount, stuck, stuckCount, schedules, freezes, elsewhere } = status
  const review = { href: '#/approvals', label: 'Review' }
  const unguarded = portfolio?.positions.filter(({ brackets }) =>
    brackets.some((each) => each.status === 'unprotected'),
  )
  const concerns: (Concern | false)[] = [
    sealed !== undefined && { text: sealed },
    freezes.length > 0 && { text: 'Trading is frozen.' },
    workers.length === 0 && { text: 'No worker is running, so nothing wakes, fires or watches a stop.' },
    requestCount > 0 && {
      text: `${counted(requestCount, 'request')} ${requestCount === 1 ? 'waits' : 'wait'} for you.`,
      link: review,
    },
    ...stuck.slice(0, MAX_STUCK).map(({ id, user, graph, reason }) => ({
      text: `${graph}: ${forReading(reason)}`,
      link: { href: runHref(id, user), label: 'Open' },
    })),
    stuckCount > MAX_STUCK && {
      text: `${counted(stuckCount - MAX_STUCK, 'more run')} cannot go on.`,
      link: { href: '#/runs', label: 'Runs' },
    },
    ...schedules.map(
      ({ name, held, overdue }) =>
        (held !== undefined || overdue) && { text: `The schedule ${name} is ${held ? 'held' : 'overdue'}.` },
    ),
    ...(unguarded ?? []).map(({ asset }) => ({ text: `The stop on ${asset} is not in place.` })),
    ...(portfolio?.accounts ?? []).map(
      ({ name, failed }) => failed === true && { text: `${name} could not be read in full.` },
    ),
    ...elsewhere.map(({ project, runs }) => ({
      text: `The project "${project}" has ${counted(runs, 'unfinished run')} in this store, which this server does not drive.`,
    })),
  ]
  return concerns.filter((concern) => concern !== false)
}

/** Answers "is all well?". It says so only of what it could read. */
export function Health(props: { status: ServerStatus; portfolio: Portfolio | undefined; unread: string | undefined }) {
  const { status, unread } = props
  const concerns = [...(unread ? [{ text: unread }] : []), ...concernsOf(status, props.portfolio)]
  const { running, waiting } = status.runs
  const isWell = concerns.length === 0
  return (
    <section class={`card health ${isWell ? 'good' : 'warn'}`} aria-label="Health">
      <header class="row wrap">
        {isWell ? <CircleCheck size={20} /> : <TriangleAlert size={20} />}
        <h1 class="grow">{isWell ? 'All is well' : 'Needs your attention'}</h1>
        <small>
          {counted(status.workers.length, 'worker')} ·{' '}
          <a href="#/runs?status=running">{running.toLocaleString()} running</a> ·{' '}
          <a href="#/runs?status=waiting">{waiting.toLocaleString()} waiting</a>
        </small>
      </header>
      {concerns.map(({ text, link }: Concern, index) => (
        <p key={index}>
          {text} {link && <a href={link.href}>{link.label}</a>}
        </p>
      ))}
    </section>
  )
}
