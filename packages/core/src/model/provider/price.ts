import { CapstanError } from '../../errors/capstan-error.ts'
import { checkOptions } from '../../errors/check-options.ts'
import { isPlainDecimal } from '../../money/decimal.ts'
import type { BilledUsage, Model } from '../model.ts'
import type { Endpoint, Price, Vendor } from './endpoint.ts'

/** Dollars for a million tokens, as `@pydantic/genai-prices` gives them. A tier applies to a prompt past its start. */
type Rates = Record<string, number | { base: number; tiers: { start: number; price: number }[] } | undefined>

interface PriceList {
  calcPrice(usage: Record<string, number>, model: string, at: { providerApiUrl: string }): { model_price: Rates } | null
}

/** Some prices change with the time of day. Looking one up for every reply would be a sixth of a turn's cost. */
const RATES_KEPT_MS = 60_000

/** Costs by a price that the user states. */
export function statedCost(price: Price): Model['cost'] {
  checkOptions(price, ['input', 'output', 'cachedInput'], { of: 'price' })
  const { input, output, cachedInput = input } = price
  if (![input, output, cachedInput].every(isPlainDecimal)) {
    throw new CapstanError('INVALID_OPTION', 'A price is in dollars for a million tokens, as decimal strings.', {
      hint: "Write it like { input: '0.10', output: '0.50' }.",
    })
  }
  const rates = { input_mtok: Number(input), output_mtok: Number(output), cache_read_mtok: Number(cachedInput) }
  return async (usage) => costOf(usage, rates)
}

/**
 * Costs by the list price of a model, at its vendor or else at its URL. The list is loaded on first use.
 *
 * @internal
 */
export function listedCost(
  load: () => Promise<PriceList>,
  model: string,
  vendor: Vendor,
  endpoint: Endpoint,
): Model['cost'] {
  const providerApiUrl = (endpoint.own && vendor.urls[0]) || endpoint.baseURL
  if (!providerApiUrl.startsWith('https:')) return undefined
  let rates: Rates | undefined
  let readAt = -Infinity
  return async (usage) => {
    if (Date.now() - readAt > RATES_KEPT_MS) {
      rates = (await load()).calcPrice({}, model, { providerApiUrl })?.model_price
      readAt = Date.now()
    }
    return rates && costOf(usage, rates)
  }
}

function costOf(usage: BilledUsage, rates: Rates): string {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0, longCacheTokens = 0 } = usage
  function part(tokens: number, name: string): number {
    const rate = rates[name] ?? rates.input_mtok ?? 0
    if (typeof rate === 'number') return tokens * rate
    return tokens * (rate.tiers.findLast(({ start }) => inputTokens > start)?.price ?? rate.base)
  }
  const millionths =
    part(Math.max(0, inputTokens - cachedInputTokens - cacheWriteTokens), 'input_mtok') +
    part(cachedInputTokens, 'cache_read_mtok') +
    part(cacheWriteTokens - longCacheTokens, 'cache_write_mtok') +
    part(longCacheTokens, 'cache_write_1h_mtok') +
    part(outputTokens, 'output_mtok')
  return (millionths / 1e6).toFixed(10).replace(/\.?0+$/, '')
}
