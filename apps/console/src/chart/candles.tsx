import { useMemo, useState } from 'preact/hooks'
import { fieldOf, grouped, moment } from '../ui/format.ts'
import { Credit, Plot } from './plot.tsx'
import { type Candle, readCandles } from './read-candles.ts'

const INDICATORS = [
  { id: 'sma', label: 'SMA 20', color: '#e09a1f', needs: 20 },
  { id: 'ema', label: 'EMA 9', color: '#d568b0', needs: 9 },
  { id: 'bands', label: 'Bollinger', color: '#5b93e6', needs: 20 },
  { id: 'rsi', label: 'RSI 14', color: '#9178e8', needs: 15 },
]

/** A chart, if a tool's output holds candles; otherwise nothing. */
export function Candles({ output }: { output: unknown }) {
  const candles = useMemo(() => readCandles(output), [output])
  const names = ['symbol', 'timeframe', 'exchange'].map((name) => fieldOf(output, name))
  const title = names.filter((name) => typeof name === 'string').join(' · ') || 'Candles'
  return candles.length > 0 ? <Chart candles={candles} title={title} /> : null
}

function Chart({ candles, title }: { candles: Candle[]; title: string }) {
  const [shown, setShown] = useState(['sma', 'bands', 'rsi'])
  const [pointed, point] = useState<number>()
  const candle = (candles.find(({ time }) => time === pointed) ?? candles.at(-1)) as Candle
  const closed = candles.filter((candle) => candle.closed).length

  const draw = useMemo(() => {
    const colors = Object.fromEntries(INDICATORS.filter(({ id }) => shown.includes(id)).map((it) => [it.id, it.color]))
    return async () => {
      const { drawCandles } = await import('./draw-candles.ts')
      return (element: HTMLElement) => drawCandles(element, candles, { colors, point })
    }
  }, [candles, shown])

  return (
    <figure class="card chart">
      <header class="row wrap">
        <strong class="grow">{title}</strong>
        <span class="row wrap">
          {INDICATORS.map(({ id, label, color, needs }) => (
            <button
              key={id}
              type="button"
              class="chip"
              disabled={closed < needs}
              title={closed < needs ? `Needs ${needs} closed candles` : undefined}
              aria-pressed={closed >= needs && shown.includes(id)}
              onClick={() => setShown(shown.includes(id) ? shown.filter((other) => other !== id) : [...shown, id])}
            >
              <i style={{ background: color }} />
              {label}
            </button>
          ))}
        </span>
      </header>
      <p class="readout">
        <span>{moment(candle.time * 1000)}</span>
        {(['open', 'high', 'low', 'close'] as const).map((name) => (
          <span key={name}>
            {name} <strong>{grouped(`${candle[name]}`)}</strong>
          </span>
        ))}
      </p>
      <Plot load={draw} label={`${title}: last close ${candles.at(-1)?.close}`} />
      <Credit>{candles.length} candles, in your time zone. Indicators use closed candles only.</Credit>
    </figure>
  )
}
