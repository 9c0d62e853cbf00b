import { useMemo, useState } from 'preact/hooks'
import type { Portfolio, Sample } from '../api/portfolio.ts'
import { useResource } from '../api/use-resource.ts'
import { Line } from '../chart/line.tsx'
import { Credit } from '../chart/plot.tsx'
import { Choice } from '../ui/choice.tsx'
import { Figure, Gain, Relative } from '../ui/figures.tsx'
import { minus, moment, signedUsd, sum, usd } from '../ui/format.ts'
import { Problem } from '../ui/states.tsx'

const DAY_MS = 86_400_000
const SPANS = { day: DAY_MS, week: 7 * DAY_MS, month: 30 * DAY_MS, all: Number.POSITIVE_INFINITY }
const FIGURES = { profit: 'profitUsd', value: 'valueUsd' } as const

/** Answers "am I up?": value and profit, now and over time. */
export function Performance({ portfolio }: { portfolio: Portfolio }) {
  const history = useResource<{ samples: Sample[] }>('portfolio/history', 120_000)
  const samples = history.data?.samples ?? []
  const { valueUsd, profitUsd, realisedUsd, time } = portfolio
  const now = Date.parse(time)
  const known = samples.filter((sample) => sample.profitUsd !== undefined)
  const before = known.findLast(({ at }) => at <= now - DAY_MS) ?? known[0]
  const isDayOld = before !== undefined && Math.abs(now - DAY_MS - before.at) < DAY_MS / 24

  return (
    <>
      <div class="kpis">
        <TotalValue portfolio={portfolio} />
        <Figure
          label="Profit"
          note={profitUsd ? `${signedUsd(realisedUsd)} of it is realised` : 'A position has no price'}
        >
          {profitUsd ? <Gain text={signedUsd(profitUsd)} /> : '—'}
        </Figure>
        <Figure
          label={isDayOld || !before ? 'Profit in 24 hours' : `Profit since ${moment(before.at)}`}
          note="Of what Capstan traded, after fees"
        >
          {profitUsd && before?.profitUsd ? <Gain text={signedUsd(minus(profitUsd, before.profitUsd))} /> : '—'}
        </Figure>
      </div>
      <Problem>{!history.data && history.error?.message}</Problem>
      <OverTime samples={samples} latest={{ at: now, valueUsd, profitUsd }} />
    </>
  )
}

/** Where an account could not be read, the rest is given, and said to be only a part. */
function TotalValue({ portfolio: { valueUsd, accounts, time } }: { portfolio: Portfolio }) {
  const parts = accounts.flatMap(({ counted, totalUsd }) => (counted && totalUsd) || [])
  const lack = accounts.some(({ failed }) => failed)
    ? 'At least: not everything could be read'
    : 'There is no account to value'
  return (
    <Figure
      label="Total value"
      note={
        valueUsd ? (
          <>
            Read <Relative time={time} />
          </>
        ) : (
          lack
        )
      }
    >
      {parts.length > 0 ? usd(valueUsd ?? sum(parts)) : '—'}
    </Figure>
  )
}

function OverTime({ samples, latest }: { samples: readonly Sample[]; latest: Sample }) {
  const [figure, setFigure] = useState<keyof typeof FIGURES>('profit')
  const [span, setSpan] = useState<keyof typeof SPANS>('week')
  const points = useMemo(() => {
    const recent = [...samples, latest].filter(({ at }) => at > latest.at - SPANS[span])
    return recent.flatMap(({ at, [FIGURES[figure]]: value }) =>
      value === undefined ? [] : { at, value: Number(value) },
    )
  }, [samples, latest.at, figure, span])
  const [first, last] = [points[0], points.at(-1)]

  return (
    <figure class="card chart" aria-label="Over time">
      <header class="row wrap spread">
        <Choice label="Figure" options={['profit', 'value']} value={figure} onChange={setFigure} />
        <Choice label="Period" options={['day', 'week', 'month', 'all']} value={span} onChange={setSpan} />
      </header>
      {first && last && last.at - first.at > 1000 ? (
        <Line
          points={points}
          base={figure === 'profit' ? 0 : first.value}
          label={`The ${figure}, from ${first.value} to ${last.value} dollars`}
        />
      ) : (
        <p class="muted blank">The chart begins with the next reading.</p>
      )}
      <Credit>In dollars, sampled every five minutes while the server runs. Value includes deposits.</Credit>
    </figure>
  )
}
