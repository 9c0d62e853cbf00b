import type { JsonSchema } from '@capstan/core'
import { FlaskConical } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { post } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { useSubmit } from '../api/use-submit.ts'
import { Status } from '../ui/badges.tsx'
import { Gain, Panel } from '../ui/figures.tsx'
import { brief, moment } from '../ui/format.ts'
import { go, href } from '../ui/location.ts'
import { SchemaForm } from '../ui/schema-form.tsx'
import { Empty, Loaded, Problem } from '../ui/states.tsx'
import { type Job, signedPercent } from './job.ts'

interface Offer {
  graphs: { name: string; input: JsonSchema; defaults?: Record<string, unknown> }[]
  candles: string[]
  backtests: Job[]
}

/** The form that starts a backtest, and those that this server has run. */
export function BacktestsView() {
  const resource = useResource<Offer>('backtests', 5000)
  return (
    <div class="page">
      <header class="page-head">
        <h1>Backtests</h1>
        <p>Try a graph on past candles, under your limits. A backtest can never trade.</p>
      </header>
      <Loaded resource={resource}>
        {(offer) => (
          <>
            {offer.graphs.length > 0 ? (
              <NewBacktest offer={offer} />
            ) : (
              <Empty icon={FlaskConical} title="There is nothing to try yet">
                List a graph's file under <code>graphs</code> in <code>capstan.yaml</code>, and restart{' '}
                <code>capstan serve</code>.
              </Empty>
            )}
            {offer.backtests.length > 0 && (
              <Panel title="Since the server started">
                {offer.backtests.map((job) => (
                  <JobRow key={job.id} job={job} />
                ))}
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </div>
  )
}

function NewBacktest({ offer }: { offer: Offer }) {
  const [name, setName] = useState(offer.graphs[0]?.name)
  const [candles, setCandles] = useState(offer.candles.slice(0, 1))
  const [period, setPeriod] = useState<{ from?: string; to?: string }>({})
  const { busy, error, submit } = useSubmit()
  const graph = offer.graphs.find((each) => each.name === name)
  const toggle = (file: string) =>
    setCandles(candles.includes(file) ? candles.filter((other) => other !== file) : [...candles, file])
  const start = (input: unknown) =>
    submit(async () => {
      const { id } = await post<Job>('backtests', { graph: name, input, candles, ...period })
      go({ view: 'backtests', item: id })
    })

  return (
    <section class="card stack" aria-label="New backtest">
      <div class="fields">
        <label class="field">
          <span>Graph or schedule</span>
          <select value={name} onChange={(event) => setName(event.currentTarget.value)}>
            {offer.graphs.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </select>
        </label>
        {(['from', 'to'] as const).map((end) => (
          <label class="field" key={end}>
            <span>
              {end === 'from' ? 'From' : 'Up to'} <small>optional, UTC</small>
            </span>
            <input
              type="date"
              onInput={(event) => setPeriod({ ...period, [end]: event.currentTarget.value || undefined })}
            />
          </label>
        ))}
      </div>
      <fieldset class="field" aria-label="Candles">
        <span>Candles</span>
        <div class="row wrap">
          {offer.candles.map((file) => (
            <label key={file} class="check">
              <input type="checkbox" checked={candles.includes(file)} onChange={() => toggle(file)} /> {file}
            </label>
          ))}
        </div>
        <small>
          With no file chosen, the candles are made up. <code>capstan candles download BTC/USDT</code> saves real ones
          in <code>candles/</code>.
        </small>
      </fieldset>
      <SchemaForm
        key={name}
        schema={graph?.input ?? {}}
        defaults={graph?.defaults}
        name="Input"
        verb="Run the backtest"
        busy={busy}
        onSubmit={start}
      />
      <Problem>{error}</Problem>
    </section>
  )
}

function JobRow({ job: { id, graph, input, candles, status, startedAt, report } }: { job: Job }) {
  const percent = report?.metrics.returnPercent
  return (
    <a class="entry" href={href({ view: 'backtests', item: id })}>
      <Status status={status} />
      <span class="what">
        <span class="clip">{graph}</span>
        <small class="clip">
          {[candles.join(', ') || 'Made-up candles', brief(input)].filter(Boolean).join(' · ')}
        </small>
      </span>
      <span class="end">
        {percent !== undefined && <Gain text={signedPercent(percent)} />}
        <small>{moment(startedAt)}</small>
      </span>
    </a>
  )
}
