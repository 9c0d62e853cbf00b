import { checkOptions, type Model } from '@capstan/core'
import {
  COMMON_OPTIONS,
  listedCost,
  type ProviderOptions,
  providerModel,
  resolveEndpoint,
  toWire,
} from '@capstan/core/provider'
import { createPost } from './client.ts'
import { readEvents } from './read-events.ts'
import { readResponse, wholeResponse } from './responses/read-response.ts'
import { responsesRequest } from './responses/request.ts'
import { loadPrices, OPENAI } from './vendors.ts'

/** Options of {@link openai}. */
export interface OpenAIOptions extends ProviderOptions {
  /** How hard the model thinks. Support varies by model. Setting it also streams a summary of the thinking. */
  effort?: 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
}

/**
 * An OpenAI model, through the Responses API. Nothing is stored at OpenAI. Reads `OPENAI_API_KEY` and `OPENAI_BASE_URL`.
 * The default is `gpt-6-luna`, with a context of 256,000 tokens.
 *
 * @example
 * const analyst = defineAgent({ name: 'analyst', model: openai({ effort: 'low' }) })
 */
export function openai(options: OpenAIOptions = {}): Model {
  checkOptions(options, [...COMMON_OPTIONS.model, 'effort'], { of: 'openai()' })
  const { model = OPENAI.model, contextTokens = OPENAI.contextTokens, effort } = options
  const endpoint = resolveEndpoint(OPENAI, options)
  const post = createPost(endpoint, options, endpoint.own)
  return providerModel({
    ...options,
    provider: 'openai',
    id: model,
    contextTokens,
    endpoint,
    cost: listedCost(loadPrices, model, OPENAI, endpoint),
    async send(request, given, name) {
      const wire = toWire(request, name)
      const body = responsesRequest(request, wire, { model, effort })
      const response = await post('/responses', body, given.signal)
      return readResponse(readEvents(response, wholeResponse), wire, given)
    },
  })
}
