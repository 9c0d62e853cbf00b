/** A plan's summary, whole, with its first sentence standing out. */
export function Summary({ text }: { text: string }) {
  const end = text.search(/(?<=[.?])\s/)
  return (
    <p class="summary">
      <strong>{end < 0 ? text : text.slice(0, end)}</strong>
      {end >= 0 && <span>{text.slice(end + 1)}</span>}
    </p>
  )
}
