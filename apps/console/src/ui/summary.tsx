/** A plan's summary, whole, with its first sentence standing out. It is `quiet` beneath what became of the plan. */
export function Summary({ text, quiet }: { text: string; quiet?: boolean }) {
  if (quiet) return <p class="summary muted small">{text}</p>
  const end = text.search(/(?<=[.?])\s/)
  return (
    <p class="summary">
      <strong>{end < 0 ? text : text.slice(0, end)}</strong>
      {end >= 0 && <span>{text.slice(end + 1)}</span>}
    </p>
  )
}
