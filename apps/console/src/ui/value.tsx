import { useState } from 'preact/hooks'

const SHOWN_CHARS = 20_000

/** Any value as text under a label. A very long one is cut until the rest is asked for. */
export function Value({ label, value }: { label: string; value: unknown }) {
  const [whole, setWhole] = useState(false)
  if (value === undefined) return null
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2)
  return (
    <figure class="value">
      <figcaption>{label}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
      <pre tabIndex={0}>{whole ? text : text.slice(0, SHOWN_CHARS)}</pre>
      {!whole && text.length > SHOWN_CHARS && (
        <button type="button" class="button" onClick={() => setWhole(true)}>
          Show all {text.length.toLocaleString()} characters
        </button>
      )}
    </figure>
  )
}

/** Names and their values, leaving out those with none. */
export function Facts({ facts, class: extra = '' }: { facts: Record<string, string | undefined>; class?: string }) {
  return (
    <dl class={`facts ${extra}`}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}
