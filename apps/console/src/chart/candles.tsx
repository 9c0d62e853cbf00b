import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { fieldOf } from '../ui/format.ts'
import { Problem } from '../ui/states.tsx'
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
  const element = useRef<HTMLDivElement>(null)
  const [shown, setShown] = useState(['sma', 'bands', 'rsi'])
  const [failed, setFailed] = useState(false)
  const closed = candles.filter((candle) => candle.closed).length

  useEffect(() => {
    const colors = Object.fromEntries(INDICATORS.filter(({ id }) => shown.includes(id)).map((it) => [it.id, it.color]))
    const gone = new AbortController()
    let remove: (() => void) | undefined
    const draw = () =>
      import('./draw-chart.ts')
        .then(({ drawChart }) => {
          if (gone.signal.aborted || !element.current) return
          remove?.()
          remove = drawChart(element.current, candles, colors)
        })
        .catch(() => setFailed(true))
    void draw()
    addEventListener('themechange', draw, { signal: gone.signal })
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', draw, { signal: gone.signal })
    return () => {
      gone.abort()
      remove?.()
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
      {failed && <Problem>The chart could not be drawn. Reload the page to try again.</Problem>}
      <div ref={element} class="plot" role="img" aria-label={`${title}: last close ${candles.at(-1)?.close}`} />
      <figcaption class="row wrap">
        <span class="grow">{candles.length} candles, UTC. Indicators use closed candles only.</span>
        <a href="https://www.tradingview.com/" target="_blank" rel="noreferrer">
          Lightweight Charts™ © TradingView, Inc.
        </a>
      </figcaption>
    </figure>
  )
}
