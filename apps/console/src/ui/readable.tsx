import { Fold } from './fold.tsx'
import { brief, fieldOf, forReading, grouped } from './format.ts'
import { Facts, Value } from './value.tsx'

const MAX_ROWS = 30
const MAX_COLUMNS = 8
const FIGURE =
  /price|usd$|amount|cost|volume|total|free|used|balance|profit|average|^(bid|ask|high|low|open|close|last)(24h)?$/i

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const isTable = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.length > 0 && value.every(isRecord)

/** `averageCostUsd` as "Average cost USD". */
function titleOf(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase()
  return words.replace(/\busd\b/, 'USD').replace(/^./, (first) => first.toUpperCase())
}

function textOf(name: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (value === undefined || value === null) return ''
  if (Array.isArray(value) && value.length === 0) return 'None'
  const text = brief(value, 400)
  return FIGURE.test(name) ? grouped(text) : forReading(text)
}

/** A result laid out for reading, with grouped digits and local times. The exact JSON unfolds beneath it. */
export function Readable({ label, value }: { label: string; value: unknown }) {
  if (!isRecord(value)) return <Value label={label} value={value} />
  // Candles have a chart of their own.
  const entries = Object.entries(value).filter(([name]) => name !== 'candles')
  const plain = entries.filter(([, part]) => !isTable(part)).slice(0, MAX_ROWS)
  return (
    <section class="card stack" aria-label={label}>
      <Facts facts={Object.fromEntries(plain.map(([name, part]) => [titleOf(name), textOf(name, part)]))} />
      {entries.map(([name, part]) => isTable(part) && <Rows key={name} title={titleOf(name)} rows={part} />)}
      <Fold class="plain" summary="JSON">
        <Value label={label} value={value} />
      </Fold>
    </section>
  )
}

function Rows({ title, rows }: { title: string; rows: Record<string, unknown>[] }) {
  const shown = rows.slice(0, MAX_ROWS)
  const columns = [...new Set(shown.flatMap(Object.keys))].slice(0, MAX_COLUMNS)
  return (
    <div class="scrolls">
      <table>
        <caption>{rows.length > MAX_ROWS ? `${title}: the first ${MAX_ROWS} of ${rows.length}` : title}</caption>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name}>{titleOf(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <tr key={index}>
              {columns.map((name) => (
                <td key={name}>{textOf(name, fieldOf(row, name))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
