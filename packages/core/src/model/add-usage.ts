import { decimal } from '../money/decimal.ts'
import type { Usage } from './model.ts'

/** Adds to a total, in place. It has a cost only while every token in it had a price. */
export function addUsage(total: Usage, more: Usage): Usage {
  if (isUnpriced(total) || isUnpriced(more)) {
    if ('usd' in total) delete total.usd
  } else if (more.usd !== undefined) {
    total.usd = decimal(more.usd)
      .plus(total.usd ?? 0)
      .toString()
  }
  total.inputTokens += more.inputTokens
  total.outputTokens += more.outputTokens
  if (more.cachedInputTokens) total.cachedInputTokens = (total.cachedInputTokens ?? 0) + more.cachedInputTokens
  return total
}

/** Whether tokens were used whose cost is not known. */
export const isUnpriced = ({ usd, inputTokens, outputTokens }: Usage): boolean =>
  usd === undefined && inputTokens + outputTokens > 0
