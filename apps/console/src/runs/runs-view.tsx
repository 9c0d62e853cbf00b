import type { Run } from '@capstan/core'
import { Workflow } from 'lucide-preact'
import { path } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import type { Page } from '../api/use-runs.ts'
import { Status } from '../ui/badges.tsx'
import { Choice } from '../ui/choice.tsx'
import { counted, fieldOf, inputLine, moment } from '../ui/format.ts'
import { go, type Place, runHref } from '../ui/location.ts'
import { Pager } from '../ui/pager.tsx'
import { isDirectCall, statusOf, titleOf } from '../ui/run-status.ts'
import { Empty, Loaded } from '../ui/states.tsx'

const FILTERS = ['all', 'running', 'waiting', 'done', 'failed', 'cancelled'] as const

/** One page of runs, newest first. The search, the filters and the page are all in the address. */
export function RunsView({ place }: { place: Place }) {
  const { q, graph, cursor } = place.query ?? {}
  const status = FILTERS.find((each) => each === place.query?.status) ?? 'all'
  const ending = status === 'done' || status === 'failed' ? { outcome: status } : status === 'all' ? {} : { status }
  const isCostly = q !== undefined || 'outcome' in ending
  const page = useResource<Page>(path(['runs'], { q, graph, ...ending, cursor, limit: 30 }), isCostly ? 30_000 : 3000)
  const graphs = useResource<{ graphs: { name: string }[] }>('graphs', 600_000).data?.graphs ?? []
  const names = new Set([...graphs.map(({ name }) => name), ...(graph ? [graph] : [])])
  const change = (query: Place['query']) => go({ view: 'runs', query: { ...place.query, cursor: undefined, ...query } })

  function search(event: SubmitEvent) {
    event.preventDefault()
    change({ q: `${new FormData(event.currentTarget as HTMLFormElement).get('q')}`.trim() || undefined })
  }

  return (
    <div class="page">
      <header class="page-head">
        <h1>Runs</h1>
        <p>Everything in this store, whichever process started it.</p>
        <Choice
          label="Status"
          options={FILTERS}
          value={status}
          onChange={(status) => change({ status: status === 'all' ? undefined : status })}
        />
      </header>
      <form class="row wrap filters" onSubmit={search}>
        <input
          key={q}
          type="search"
          name="q"
          aria-label="Search runs"
          placeholder="Input, order, error or id"
          maxLength={200}
          defaultValue={q}
        />
        <button type="submit" class="button">
          Search
        </button>
        <select
          aria-label="Graph"
          value={graph ?? ''}
          onChange={(event) => change({ graph: event.currentTarget.value || undefined })}
        >
          <option value="">Every graph</option>
          {[...names].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </form>
      <Loaded resource={page}>
        {({ runs, next }) => (
          <>
            {runs.length > 0 ? (
              <div class="card list">
                {runs.map((run) => (
                  <RunRow key={`${run.user}\n${run.id}`} run={run} />
                ))}
              </div>
            ) : next ? (
              <Empty icon={Workflow} title="No match so far">
                Runs are searched 2,000 at a time, and there are older ones.
              </Empty>
            ) : (
              <Empty icon={Workflow} title={q || graph || status !== 'all' ? 'No run fits that' : 'No runs yet'}>
                Each question in the chat, each graph that is started and each order is a run.
              </Empty>
            )}
            <Pager place={place} next={next} more={isCostly ? 'Search older runs' : 'Older runs'} first="Newest" />
          </>
        )}
      </Loaded>
    </div>
  )
}

function RunRow({ run }: { run: Run }) {
  const tokens = run.usage.inputTokens + run.usage.outputTokens
  const actions = run.actions.length + (run.earlierActions ?? 0)
  const question = typeof run.input === 'string' ? run.input : fieldOf(run.input, 'question')
  const asked = typeof question === 'string' ? inputLine(question) : undefined
  const line = asked || run.requests[0]?.summary || run.actions.at(-1)?.summary
  const notes = [
    line ? titleOf(run) : inputLine(run.input),
    run.schedule && `fired by ${run.schedule}`,
    run.user,
    actions > 0 && !isDirectCall(run) && counted(actions, 'action'),
    tokens > 0 && counted(tokens, 'token'),
    run.status === 'failed' && run.error.message,
  ]
  return (
    <a class="entry" href={runHref(run.id, run.user)}>
      <Status status={statusOf(run)} />
      <span class="what">
        <span class="clip">{line || titleOf(run)}</span>
        <small class="clip">{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <small class="end">{moment(run.createdAt)}</small>
    </a>
  )
}
