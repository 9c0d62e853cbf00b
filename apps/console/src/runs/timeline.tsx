import { useState } from 'preact/hooks'
import { Candles } from '../chart/candles.tsx'
import { toneOf } from '../ui/badges.tsx'
import { useNow } from '../ui/clock.ts'
import { Fold } from '../ui/fold.tsx'
import { duration } from '../ui/format.ts'
import { Value } from '../ui/value.tsx'
import type { Step } from './timeline-steps.ts'

const PAGE = 40

/** A run's steps as a waterfall. Each unfolds to its input and output. */
export function Timeline({ steps }: { steps: readonly Step[] }) {
  const now = useNow()
  const [count, setCount] = useState(PAGE)
  const shown = steps.slice(-count)
  const start = shown[0]?.startedAt ?? now
  const end = shown.reduce((latest, step) => Math.max(latest, step.endedAt ?? now), start + 1)
  const percent = (ms: number) => `${(100 * Math.max(0, ms)) / (end - start)}%`

  return (
    <section class="card list timeline" aria-label="Timeline">
      {steps.length > count && (
        <button type="button" class="button more" onClick={() => setCount(count + PAGE)}>
          Show earlier steps ({steps.length - count})
        </button>
      )}
      {shown.map((step) => {
        const took = (step.endedAt ?? now) - step.startedAt
        const summary = (
          <>
            <span class="step-name" style={{ paddingLeft: `${Math.min(step.depth, 6) * 14}px` }}>
              <span class="clip">{step.name}</span>
              {step.branch !== undefined && <span class="tag">{step.branch}</span>}
              {step.kind !== 'note' && step.kind !== 'person' && step.kind !== step.name && <small>{step.kind}</small>}
              {step.status !== 'done' && <span class={`tag ${toneOf(step.status)}`}>{step.status}</span>}
              {step.usage && <small>{`${step.usage.inputTokens} in · ${step.usage.outputTokens} out`}</small>}
            </span>
            <span class="track" aria-hidden="true">
              <span style={{ left: percent(step.startedAt - start), width: percent(took) }} />
            </span>
            <span class="took">{duration(took)}</span>
          </>
        )
        return (
          <Fold key={step.seq} class={`step is-${step.kind} ${toneOf(step.status)}`} summary={summary}>
            <p class="muted small">Began {new Date(step.startedAt).toLocaleString()}</p>
            <Candles output={step.output} />
            <Value label="Input" value={step.input} />
            <Value label="Output" value={step.output ?? step.text} />
            <Value label="Error" value={step.error} />
          </Fold>
        )
      })}
    </section>
  )
}
