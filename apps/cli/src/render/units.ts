import { type Spend, toJson, type Usage } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'

/** A length of time in the largest unit that suits it. */
export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`
  if (ms < 2 * 3_600_000) return `${Math.round(ms / 60_000)} min`
  return ms < 2 * 86_400_000 ? `${Math.round(ms / 3_600_000)} h` : `${Math.round(ms / 86_400_000)} days`
}

/** Token counts in words. */
export function tokens({ inputTokens, outputTokens, cachedInputTokens, usd }: Usage): string {
  return `${inputTokens} tokens in${cachedInputTokens ? ` (${cachedInputTokens} cached)` : ''}, ${outputTokens} out${usd ? `, $${usd}` : ''}`
}

/** Exact amounts, each with its value where that is known. */
export function amounts(spend: readonly Spend[]): string {
  return spend.map(({ amount, asset, usd }) => `${amount} ${asset}${usd ? ` (${usd} USD)` : ''}`).join(' + ')
}

/** Any value on one short line. */
export function preview(value: unknown, maxChars = 100): string {
  if (value === undefined) return ''
  return safeLine((typeof value === 'string' ? value : toJson(value)).slice(0, maxChars * 4), maxChars)
}

/** A time in UTC, to the second. */
export function instant(time: number | string): string {
  return new Date(time).toISOString().replace(/\.\d+Z/, 'Z')
}
