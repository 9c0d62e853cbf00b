import { ArrowLeft, TriangleAlert } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { useSubmit } from '../api/use-submit.ts'
import { Line } from '../chart/line.tsx'
import { Credit } from '../chart/plot.tsx'
import { Status } from '../ui/badges.tsx'
import { Figure, Gain, Panel, Relative } from '../ui/figures.tsx'
import { Fold } from '../ui/fold.tsx'
import { brief, grouped, inUnit, moment, price, signedUsd } from '../ui/format.ts'
import { Loaded, Problem, Working } from '../ui/states.tsx'
import { Facts, Value } from '../ui/value.tsx'
import { type Job, signedPercent } from './job.ts'

type Report = NonNullable<Job['report']>

/** One backtest, and its report once it has one. */
export function ReportView({ id }: { id: string }) {
  const resource = useResource<Job>(path(['backtests', id]), ({ status }) => (status === 'running' ? 1000 : 600_000))
  const { error, submit } = useSubmit()
  const stop = () => submit(() => post(path(['backtests', id, 'cancel'])))
  return (
    <div class="page">
      <a class="back" href="#/backtests">
        <ArrowLeft size={15} /> Backtests
      </a>
      <Loaded resource={resource}>
        {(job) => (
          <>
            <header class="page-head">
              <h1 class="row wrap">
                Backtest of {job.graph} <Status status={job.status} />
              </h1>
              <p>{[job.candles.join(', ') || 'Made-up candles', brief(job.input)].filter(Boolean).join(' · ')}</p>
              {job.status === 'running' && (
                <button type="button" class="button" onClick={stop}>
                  Stop
                </button>
              )}
            </header>
            {job.status === 'running' && (
              <Working>
                Started <Relative time={job.startedAt} />
              </Working>
            )}
            <Problem>{error ?? job.error}</Problem>
            {job.report && <Findings report={job.report} />}
          </>
        )}
      </Loaded>
    </div>
  )
}

const fixed = (value: number | null, unit = '') => (value === null ? '—' : `${value.toFixed(unit ? 1 : 2)}${unit}`)
const day = (time: string) => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' })

function Findings({ report }: { report: Report }) {
  const { metrics, warnings, currency, equity, denied, rejected, failures } = report
  const points = useMemo(() => equity.map(({ time, usd }) => ({ at: Date.parse(time), value: Number(usd) })), [equity])
  const money = (amount: string) => inUnit(amount, currency)
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="notice warn">
          <TriangleAlert size={16} />
          <span>{warning}</span>
        </p>
      ))}
      <div class="kpis">
        <Figure label="Return" note={`Holding: ${signedPercent(metrics.holdReturnPercent)}`}>
          <Gain text={signedPercent(metrics.returnPercent)} />
        </Figure>
        <Figure label="Deepest fall" note={`Holding: ${fixed(metrics.holdMaxDrawdownPercent, '%')}`}>
          {fixed(metrics.maxDrawdownPercent, '%')}
        </Figure>
        <Figure label="Sharpe ratio" note={`Holding: ${fixed(metrics.holdSharpe)}`}>
          {fixed(metrics.sharpe)}
        </Figure>
        <Figure label="Trades" note={metrics.winRatePercent !== null && `${fixed(metrics.winRatePercent, '%')} won`}>
          {metrics.trades.toLocaleString('en-US')}
        </Figure>
      </div>
      <figure class="card chart">
        <h2>Value of the account</h2>
        <Line
          points={points}
          base={Number(metrics.startUsd)}
          label={`From ${money(metrics.startUsd)} to ${money(metrics.finalUsd)}`}
        />
        <Credit>
          {day(report.from)} to {day(report.to)}, in {currency}.
        </Credit>
      </figure>
      <Facts
        class="tiles on-page"
        facts={{
          'Began with': money(metrics.startUsd),
          'Ended with': money(metrics.finalUsd),
          Fees: money(metrics.feesUsd),
          'Approvals assumed': `${metrics.asks}`,
          Denials: `${metrics.denials}`,
          'Large fills': `${metrics.largeFills}`,
        }}
      />
      <Trades report={report} />
      {denied.length + rejected.length + failures.length > 0 && (
        <Fold class="plain" summary="What was denied, refused or failed">
          <Value label="The latest of each" value={{ denied, rejected, failures }} />
        </Fold>
      )}
    </>
  )
}

function Trades({ report: { trades, counts } }: { report: Report }) {
  const [count, setCount] = useState(10)
  const shown = trades.slice(-count).toReversed()
  if (shown.length === 0) return null
  return (
    <Panel title="Trades" aside={<small>{`The last ${shown.length} of ${counts.trades}`}</small>}>
      {shown.map((trade, index) => (
        <div class="line" key={index}>
          <span class="what">
            <span>
              {grouped(trade.amount)} {trade.symbol}, from {price(trade.entryPrice)} to {price(trade.exitPrice)}
            </span>
            <small>
              {moment(trade.openedAt)} to {moment(trade.closedAt)}
            </small>
          </span>
          <span class="end">
            <Gain text={signedUsd(trade.profitUsd)} />
            <small>{signedPercent(trade.returnPercent)}</small>
          </span>
        </div>
      ))}
      {trades.length > count && (
        <div>
          <button type="button" class="button more" onClick={() => setCount(trades.length)}>
            Show earlier trades
          </button>
        </div>
      )}
    </Panel>
  )
}
