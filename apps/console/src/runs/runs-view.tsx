import type { Run } from '@capstan/core'
import { Workflow } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { useRuns } from '../api/use-runs.ts'
import { Status } from '../ui/badges.tsx'
import { Choice } from '../ui/choice.tsx'
import { inputLine, moment } from '../ui/format.ts'
import { runHref } from '../ui/location.ts'
import { isDirectCall, statusOf } from '../ui/run-status.ts'
import { Empty, Loaded } from '../ui/states.tsx'

const FILTERS = ['all', 'running', 'waiting', 'done', 'failed', 'cancelled'] as const

/** Every run, newest first. */
export function RunsView() {
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all')
  const resource = useRuns({ status: filter === 'all' ? undefined : filter })
  return (
    <div class="page">
      <header class="page-head">
        <h1>Runs</h1>
        <p>Everything in this store, whichever process started it.</p>
        <Choice label="Status" options={FILTERS} value={filter} onChange={setFilter} />
      </header>
      <Loaded resource={resource}>
        {(runs) =>
          runs.length === 0 ? (
            <Empty icon={Workflow} title={filter === 'all' ? 'No runs yet' : `No ${filter} runs`}>
              Each question in the chat, each graph that is started and each order is a run.
            </Empty>
          ) : (
            <div class="card list">
              {runs.map((run) => (
                <RunRow key={`${run.user}\n${run.id}`} run={run} />
              ))}
            </div>
          )
        }
      </Loaded>
      {resource.more && (
        <button type="button" class="button more" onClick={resource.more}>
          Show older runs
        </button>
      )}
    </div>
  )
}

function RunRow({ run }: { run: Run }) {
  const tokens = run.usage.inputTokens + run.usage.outputTokens
  const actions = [...Map.groupBy(run.actions, ({ status }) => status.replace('-', ' '))]
  const notes = [
    run.graph,
    run.user,
    ...actions.map(([status, { length }]) => `${length} ${length === 1 ? 'action' : 'actions'} ${status}`),
    tokens > 0 && `${tokens.toLocaleString()} tokens`,
  ]
  const asked = isDirectCall(run) ? run.actions[0]?.summary : inputLine(run.input)
  return (
    <a class="entry" href={runHref(run.id, run.user)}>
      <Status status={statusOf(run)} />
      <span class="what">
        <span class="clip">
          {asked || run.requests[0]?.summary || run.actions[0]?.summary || inputLine(run.input) || run.graph}
        </span>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <small class="end">{moment(run.createdAt)}</small>
    </a>
  )
}
