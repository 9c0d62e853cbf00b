import type { Parts, Tag } from './parts.ts'
import type { Reading } from './reading.ts'

/** One kind of question. It fits only if it can account for every word. */
export interface Rule {
  /** The question has at least one of these. */
  needs: Tag[]
  /** It may also have these, and nothing else. */
  allows: Tag[]
  /** The kind of place that it may name. */
  at?: 'exchange' | 'chain' | 'either'
  read(parts: Parts): Reading | undefined | false
}

/** Whether a word or phrase of the question matches. */
export const says = ({ tokens }: Parts, words: RegExp): boolean => tokens.some(({ text }) => words.test(text))

/** The question's one number, if it is a fit length for a list. */
export function limitIn({ numbers }: Parts): { limit?: number } | undefined {
  if (numbers.length === 0) return {}
  const limit = Number(numbers[0])
  return numbers.length === 1 && Number.isInteger(limit) && limit >= 1 && limit <= 100 ? { limit } : undefined
}

/** The one amount that a question names, of what, and the other asset if there is one. */
export function amountIn({
  tokens,
  numbers,
  assets,
}: Parts): { amount: string; from: string; to?: string } | undefined {
  const [amount] = numbers
  const after = tokens.slice(tokens.findIndex(({ tag }) => tag === 'number') + 1)
  const unit = after.find(({ text }) => text !== 'of')
  if (!amount || numbers.length > 1 || assets.length > 2 || unit?.tag !== 'asset') return undefined
  return { amount, from: unit.pair.base, to: assets.find((asset) => asset !== unit.pair.base) }
}
