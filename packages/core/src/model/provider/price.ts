import { CapstanError } from '../../errors/capstan-error.ts'
import { checkOptions } from '../../errors/check-options.ts'
import { decimal, isPlainDecimal } from '../../money/decimal.ts'
import type { Model } from '../model.ts'
import type { Endpoint, Price, Vendor } from './endpoint.ts'

/** The part of `@pydantic/genai-prices` that is used here. */
interface PriceList {
  calcPrice(
    usage: Record<string, number | undefined>,
    model: string,
    options: { providerApiUrl: string },
  ): { total_price: number } | null
}

/** Costs by a price that the user states. */
export function statedCost(price: Price): Model['cost'] {
  checkOptions(price, ['input', 'output', 'cachedInput'], { of: 'price' })
  const { input, output, cachedInput = input } = price
  if (![input, output, cachedInput].every(isPlainDecimal)) {
    throw new CapstanError('INVALID_OPTION', 'A price is in dollars for a million tokens, as decimal strings.', {
      hint: "Write it like { input: '0.10', output: '0.50' }.",
    })
  }
  return async ({ inputTokens, outputTokens, cachedInputTokens = 0 }) => {
    const fresh = decimal(input).times(Math.max(0, inputTokens - cachedInputTokens))
    const cached = decimal(cachedInput).times(cachedInputTokens)
    return decimal(output).times(outputTokens).plus(fresh).plus(cached).times('0.000001').toString()
  }
}

/** Costs by the list price of a model, at its vendor or else at its URL. The list is loaded on first use. */
export function listedCost(
  load: () => Promise<PriceList>,
  model: string,
  vendor: Vendor,
  endpoint: Endpoint,
): Model['cost'] {
  const providerApiUrl = (endpoint.own && vendor.urls[0]) || endpoint.baseURL
  if (!providerApiUrl.startsWith('https:')) return undefined
  let list: PriceList | undefined
  return async ({ inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0, longCacheTokens = 0 }) => {
    list ??= await load()
    const usage = {
      input_tokens: Math.max(inputTokens, cachedInputTokens + cacheWriteTokens),
      output_tokens: outputTokens,
      cache_read_tokens: cachedInputTokens,
      ...(cacheWriteTokens > 0 && { cache_write_tokens: cacheWriteTokens, cache_write_1h_tokens: longCacheTokens }),
    }
    const total = list.calcPrice(usage, model, { providerApiUrl })?.total_price
    return total?.toFixed(10).replace(/\.?0+$/, '')
  }
}
