import type { Run } from '@capstan/core'
import { ArrowLeft } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { path } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useEvents } from '../api/use-events.ts'
import { useResource } from '../api/use-resource.ts'
import { RequestCard } from '../approvals/request-card.tsx'
import { ActionLine } from '../spending/action-line.tsx'
import { Status } from '../ui/badges.tsx'
import { Panel } from '../ui/figures.tsx'
import { Fold } from '../ui/fold.tsx'
import { duration, fieldOf, inputLine, moment, usd } from '../ui/format.ts'
import { href, runHref } from '../ui/location.ts'
import { isDirectCall, statusOf, titleOf } from '../ui/run-status.ts'
import { Loaded, Problem, Working } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { END, type Machine, START } from './graph-layout.ts'
import { GraphPicture } from './graph-picture.tsx'
import { Present } from './present.tsx'
import { Steering } from './steering.tsx'
import { Timeline } from './timeline.tsx'
import { type Step, toSteps } from './timeline-steps.ts'

/** One run: where it is, what it needs, its graph, what it did and its timeline. */
export function RunView({ id, user, session }: { id: string; user: string | undefined; session: Session }) {
  const resource = useResource<Run>(path(['runs', id], { user }), 1500)
  return (
    <div class="page wide">
      <a class="back" href="#/runs">
        <ArrowLeft size={15} /> Runs
      </a>
      <Loaded resource={resource}>{(run) => <RunDetail run={run} session={session} />}</Loaded>
    </div>
  )
}

function RunDetail({ run, session }: { run: Run; session: Session }) {
  const { events, failed, behind } = useEvents(run)
  const steps = useMemo(() => toSteps(events), [events])
  const isChat = run.thread !== undefined && run.graph === session.chat?.graph && run.user === session.user
  const callError = isDirectCall(run) && run.status === 'done' ? fieldOf(run.output, 'error') : undefined

  return (
    <>
      <header class="page-head">
        <h1 class="row wrap">
          {titleOf(run)} <Status status={statusOf(run)} />
        </h1>
        <p>
          {inputLine(run.input, 300)}{' '}
          {isChat && <a href={href({ view: 'chat', item: run.thread })}>Open the conversation</a>}
          {run.fork && <a href={runHref(run.fork.of, run.user)}>Forked from another run, at {run.fork.at}</a>}
        </p>
      </header>
      <Steering run={run} steps={steps} loading={behind && !failed} />
      <div class="run">
        <div class="stack" tabIndex={-1}>
          <Problem>{run.actions.length === 0 && (fieldOf(callError, 'message') as string | undefined)}</Problem>
          <Present run={isDirectCall(run) ? { ...run, state: undefined } : run} steps={steps} />
          {run.requests.map((request) => (
            <RequestCard key={request.id} request={request} />
          ))}
          <Actions run={run} />
          <div class="stack history">
            <Problem>{failed && 'The events could not be read. Trying again…'}</Problem>
            {events.length === 0 && !failed && <Working>Loading the timeline…</Working>}
            {(events[0]?.seq ?? 1) > 1 && (
              <p class="muted small">The timeline and the graph show only the latest steps.</p>
            )}
            {steps.length > 0 && <Timeline steps={steps} />}
            <Fold class="plain" summary="Input and output">
              <Value label="Input" value={run.input} />
              {run.status === 'done' && <Value label="Output" value={run.output} />}
            </Fold>
          </div>
        </div>
        <div class="stack">
          <section class="card picture" aria-label="Graph">
            {isDirectCall(run) ? <CallGraph run={run} steps={steps} /> : <OwnGraph run={run} steps={steps} />}
          </section>
          <About run={run} />
        </div>
      </div>
    </>
  )
}

function Actions({ run }: { run: Run }) {
  const [count, setCount] = useState(5)
  const actions = run.actions.filter(({ status, error }) => status !== 'waiting' || error).toReversed()
  if (actions.length === 0) return null
  return (
    <Panel title="Actions" aside={actions.length > 1 && <small>Newest first</small>}>
      {actions.slice(0, count).map((action) => (
        <ActionLine key={action.key} action={action} user={run.user} />
      ))}
      {actions.length > count && (
        <div>
          <button type="button" class="button more" onClick={() => setCount(count + 20)}>
            Show earlier actions ({actions.length - count})
          </button>
        </div>
      )}
    </Panel>
  )
}

function About({ run }: { run: Run }) {
  const { inputTokens, outputTokens, usd: cost } = run.usage
  const isOpen = run.status === 'running' || run.status === 'waiting'
  const facts = {
    Started: moment(run.createdAt),
    Took: isOpen ? undefined : duration(Date.parse(run.updatedAt) - Date.parse(run.createdAt)),
    Schedule: run.schedule,
    Mode: run.mode,
    Tokens: inputTokens > 0 ? `${inputTokens.toLocaleString()} in · ${outputTokens.toLocaleString()} out` : undefined,
    'Model cost': cost && usd(cost),
    User: run.user,
    Thread: run.thread,
    Id: run.id,
  }
  return (
    <section class="card stack about" aria-label="About">
      <Facts facts={facts} />
    </section>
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
