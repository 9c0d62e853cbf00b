import type { JsonSchema, Run, ScheduleStatus } from '@capstan/core'
import { ArrowLeft, Network } from 'lucide-preact'
import { get, path, post } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useLoader, useResource } from '../api/use-resource.ts'
import { useKey, useSubmit } from '../api/use-submit.ts'
import type { Machine } from '../runs/graph-layout.ts'
import { GraphPicture } from '../runs/graph-picture.tsx'
import { Panel } from '../ui/figures.tsx'
import { counted } from '../ui/format.ts'
import { go, href, type Place } from '../ui/location.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Empty, Loaded, Problem } from '../ui/states.tsx'
import { ScheduleRow } from './schedule-row.tsx'

interface GraphInfo {
  name: string
  version: string
  kind: 'graph' | 'agent'
  description?: string
  input: JsonSchema
  defaults: Record<string, unknown>
  machine: Machine
}

/** The user's graphs and schedules. */
export function GraphsView({ session }: { session: Session }) {
  const resource = useResource<{ graphs: GraphInfo[] }>('graphs', 60_000)
  const schedules = useResource<{ schedules: ScheduleStatus[] }>('schedules', 10_000).data?.schedules ?? []
  return (
    <div class="page">
      <header class="page-head">
        <h1>Graphs</h1>
        <p>What this server can run, by hand or by the clock.</p>
      </header>
      <Loaded resource={resource}>
        {({ graphs }) => {
          const latest = new Map(graphs.map((graph) => [graph.name, graph]))
          latest.delete(session.chat?.graph ?? '')
          if (latest.size > 0) return <GraphList graphs={[...latest.values()]} />
          return (
            <Empty icon={Network} title="No graphs of your own yet">
              List a graph's file under <code>graphs</code> in <code>capstan.yaml</code>, and restart.{' '}
              <code>capstan init</code> writes an example.
            </Empty>
          )
        }}
      </Loaded>
      {schedules.length > 0 && (
        <Panel title="Schedules">
          {schedules.map((schedule) => (
            <ScheduleRow key={`${schedule.user} ${schedule.name}`} schedule={schedule}>
              <a
                class="button slim"
                href={href({
                  view: 'graphs',
                  item: schedule.graph,
                  query: { like: schedule.last?.runId, user: schedule.user },
                })}
              >
                Run once…
              </a>
            </ScheduleRow>
          ))}
        </Panel>
      )}
    </div>
  )
}

function GraphList({ graphs }: { graphs: GraphInfo[] }) {
  return (
    <Panel title="Graphs and agents">
      {graphs.map(({ name, kind, version, description, machine }) => (
        <div class="line" key={name}>
          <span class="what">
            <strong>{name}</strong>
            <small>
              {description ?? (kind === 'agent' ? 'An agent' : counted(Object.keys(machine.states).length - 2, 'step'))}
              {` · version ${version} · `}
              <a href={href({ view: 'runs', query: { graph: name } })}>its runs</a>
            </small>
          </span>
          <a class="button slim" aria-label={`Start ${name}`} href={href({ view: 'graphs', item: name })}>
            Start…
          </a>
        </div>
      ))}
    </Panel>
  )
}

/** One graph, and the form that starts it. With `like` in the address, the form begins with that run's input. */
export function GraphView({ place, session }: { place: Place; session: Session }) {
  const { like, user } = place.query ?? {}
  async function load() {
    const graph = await get<GraphInfo>(path(['graphs', place.item ?? '']))
    const earlier = like ? await get<Run>(path(['runs', like], { user })).catch(() => undefined) : undefined
    return { graph, initial: earlier?.input }
  }
  const resource = useLoader(`graphs ${href(place)}`, load, 600_000)
  const { busy, error, submit } = useSubmit()
  const { keyFor } = useKey()
  const start = (input: unknown) =>
    submit(async () => {
      const run = await post<Run>(path(['runs'], { user }), { graph: place.item, input }, keyFor(input))
      go({ view: 'runs', item: run.id, query: { user: run.user } })
    })

  return (
    <div class="page wide">
      <a class="back" href="#/graphs">
        <ArrowLeft size={15} /> Graphs
      </a>
      <Loaded resource={resource}>
        {({ graph, initial }) => (
          <>
            <header class="page-head">
              <h1>{graph.name}</h1>
              <p>{graph.description ?? 'A field that is left empty takes its default.'}</p>
            </header>
            <div class="run">
              <section class="card stack" aria-label="Input">
                {initial !== undefined && (
                  <p class="muted">Filled in from the last firing. The schedule is not affected.</p>
                )}
                <SchemaForm
                  schema={graph.input}
                  defaults={graph.defaults}
                  name="Input"
                  initial={initial}
                  verb={session.mode === 'live' ? 'Start with real money' : 'Start'}
                  busy={busy}
                  onSubmit={start}
                />
                <Problem>{error}</Problem>
              </section>
              <section class="card picture" aria-label="Graph">
                <GraphPicture machine={graph.machine} steps={[]} />
              </section>
            </div>
          </>
        )}
      </Loaded>
    </div>
  )
}
