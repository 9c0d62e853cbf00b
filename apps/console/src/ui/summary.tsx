import { forReading } from './format.ts'

/** A plan's summary, whole, with its first sentence standing out. It is `quiet` beneath what became of the plan. */
export function Summary(props: { text: string; quiet?: boolean }) {
  const text = forReading(props.text)
  if (props.quiet) return <p class="summary muted small">{text}</p>
  const end = text.search(/(?<=[.?])\s/)
  return (
    <p class="summary">
      <strong>{end < 0 ? text : text.slice(0, end)}</strong>
      {end >= 0 && <span>{text.slice(end + 1)}</span>}
    </p>
  )
}
