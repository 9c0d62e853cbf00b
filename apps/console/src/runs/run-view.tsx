import type { Run } from '@capstan/core'
import { ArrowLeft } from 'lucide-preact'
import { useMemo } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import { useEvents } from '../api/use-events.ts'
import { useResource } from '../api/use-resource.ts'
import { useSubmit } from '../api/use-submit.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { duration, inputLine, moment } from '../ui/format.ts'
import { isDirectCall, statusOf } from '../ui/run-status.ts'
import { Loaded, Problem, Working } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { END, type Machine, START } from './graph-layout.ts'
import { GraphPicture } from './graph-picture.tsx'
import { Timeline } from './timeline.tsx'
import { type Step, toSteps } from './timeline-steps.ts'

/** One run: what it needs, what it did, its graph and its timeline. */
export function RunView({ id, user }: { id: string; user: string | undefined }) {
  const resource = useResource<Run>(path(['runs', id], { user }), 1000)
  return (
    <div class="page wide">
      <a class="back" href="#/runs">
        <ArrowLeft size={15} /> Runs
      </a>
      <Loaded resource={resource}>{(run) => <RunDetail run={run} />}</Loaded>
    </div>
  )
}

function RunDetail({ run }: { run: Run }) {
  const { events, failed } = useEvents(run)
  const steps = useMemo(() => toSteps(events), [events])
  const { busy, error, submit } = useSubmit()
  const command = (verb: string) => () => submit(() => post(path(['runs', run.id, verb], { user: run.user })))
  const open = run.status === 'running' || run.status === 'waiting'
  const { inputTokens, outputTokens } = run.usage
  const actions = run.actions.filter(({ status }) => status !== 'waiting')

  return (
    <>
      <header class="page-head">
        <h1 class="row wrap">
          {run.graph} <Status status={statusOf(run)} />
        </h1>
        <p>{inputLine(run.input, 300)}</p>
        {open && (
          <button type="button" class="button" disabled={busy} onClick={command('cancel')}>
            Cancel run
          </button>
        )}
        {run.status === 'failed' && run.resumable && (
          <button type="button" class="button" disabled={busy} onClick={command('resume')}>
            Resume
          </button>
        )}
      </header>
      <Problem>{error}</Problem>
      <Problem>{run.status === 'failed' && `${run.error.code}: ${run.error.message}`}</Problem>
      <div class="run">
        <div class="stack">
          <section class="card picture" aria-label="Graph">
            {isDirectCall(run) ? <CallGraph run={run} steps={steps} /> : <OwnGraph run={run} steps={steps} />}
          </section>
          <section class="card stack">
            <Facts
              facts={{
                Started: moment(run.createdAt),
                Took: open ? undefined : duration(Date.parse(run.updatedAt) - Date.parse(run.createdAt)),
                Wakes:
                  'wakeAt' in run && run.wakeAt && run.status === 'waiting' && run.requests.length === 0
                    ? moment(run.wakeAt)
                    : undefined,
                Tokens: `${inputTokens.toLocaleString()} in · ${outputTokens.toLocaleString()} out`,
                User: run.user,
                Thread: run.thread,
                Id: run.id,
              }}
            />
          </section>
        </div>
        <div class="stack">
          {run.requests.map((request) => (
            <RequestCard key={request.id} request={request} />
          ))}
          {actions.length > 0 && (
            <section class="card list" aria-label="Actions">
              {actions.map((action) => (
                <ActionLine key={action.key} action={action} />
              ))}
            </section>
          )}
          <Problem>{failed && 'The events could not be read. Trying again…'}</Problem>
          {events.length === 0 && !failed && <Working>Loading the timeline…</Working>}
          {steps.length > 0 && <Timeline steps={steps} />}
          <Value label="Input" value={run.input} />
          {run.status === 'done' && <Value label="Output" value={run.output} />}
        </div>
      </div>
    </>
  )
}

function OwnGraph({ run, steps }: { run: Run; steps: Step[] }) {
  const graph = useResource<{ machine: Machine }>(path(['graphs', run.graph], { version: run.version }), 600_000)
  if (graph.error?.status === 404) return <p class="muted">This server does not have the graph, so cannot draw it.</p>
  return <Loaded resource={graph}>{({ machine }) => <GraphPicture machine={machine} run={run} steps={steps} />}</Loaded>
}

/** A direct call is a run of one node, whose graph is listed nowhere. */
function CallGraph({ run, steps }: { run: Run; steps: Step[] }) {
  const node = steps.find(({ kind }) => kind === 'node')?.name ?? 'call'
  const machine = useMemo(() => {
    const to = (target: string) => ({ on: { next: { target } } })
    return { states: { [START]: to(node), [node]: to(END), [END]: {} } }
  }, [node])
  return <GraphPicture machine={machine} run={run} steps={steps} />
}
