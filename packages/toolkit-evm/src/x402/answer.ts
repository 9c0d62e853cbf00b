import { inertText } from '@capstan/core'
import type { Answer } from './plan.ts'

const MAX_BYTES = 1024 * 1024
const MAX_DEPTH = 32
const TEXT = /^text\/|json|xml|yaml|csv|javascript|^$/i

/** Reads at most 1 MB of a response, with no control or invisible characters in its text. */
export async function toAnswer(response: Response): Promise<Answer> {
  const contentType = inertText(response.headers.get('content-type') ?? '', 100)
  const { bytes, whole } = await readBounded(response)
  const head = {
    status: response.status,
    ...(contentType && { contentType }),
    ...(!whole && { truncated: true as const }),
  }
  if (!TEXT.test(contentType)) return { ...head, base64: bytes.toString('base64') }
  const text = new TextDecoder().decode(bytes)
  try {
    if (whole && contentType.includes('json')) return { ...head, body: inertValue(JSON.parse(text, keepDigits), 0) }
  } catch {
    // It was paid for, so what cannot be parsed is still given, as text.
  }
  return { ...head, body: inertLines(text) }
}

async function readBounded(response: Response): Promise<{ bytes: Buffer; whole: boolean }> {
  const chunks: Uint8Array[] = []
  let size = 0
  let whole = true
  try {
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk)
      size += chunk.length
      whole = size <= MAX_BYTES
      if (!whole) break
    }
  } catch {
    whole = false
  }
  return { bytes: Buffer.concat(chunks).subarray(0, MAX_BYTES), whole }
}

/** An integer that a number would round, such as an amount in wei, is kept as text. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  const rounds = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
  return rounds ? (context?.source ?? String(value)) : value
}

function inertValue(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return inertLines(value)
  if (typeof value !== 'object' || value === null) return value
  if (depth === MAX_DEPTH) throw new RangeError('It is nested too deeply.')
  if (Array.isArray(value)) return value.map((item) => inertValue(item, depth + 1))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [inertLines(key), inertValue(item, depth + 1)]))
}

/** Spaces, tabs and line breaks stay, as they may be the data's own structure. */
const inertLines = (text: string): string =>
  text.replace(/[^ -~\t\n]+/g, (run) => inertText(run, Number.POSITIVE_INFINITY))
