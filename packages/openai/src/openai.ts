import type { Model } from '@capstan/core'
import { isWholeReply, type ProviderOptions, providerModel, resolveEndpoint, toWire } from '@capstan/core/provider'
import { lazyClient } from './client.ts'
import { readResponse, wholeResponse } from './responses/read-response.ts'
import { responsesRequest, withoutStrictNulls } from './responses/request.ts'
import { OPENAI } from './vendors.ts'

/** Options of {@link openai}. */
export interface OpenAIOptions extends ProviderOptions {
  /** How hard the model thinks. Support varies by model. Setting it also streams a summary of the thinking. */
  effort?: 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
}

/** An OpenAI model, through the Responses API. Nothing is stored at OpenAI. Reads `OPENAI_API_KEY`. */
export function openai(options: OpenAIOptions = {}): Model {
  const { model = OPENAI.model, contextTokens = OPENAI.contextTokens, effort } = options
  const endpoint = resolveEndpoint(OPENAI, options)
  const client = lazyClient(endpoint, options, endpoint.own)
  return providerModel({
    ...options,
    provider: 'openai',
    id: model,
    contextTokens,
    endpoint,
    async send(request, given, name) {
      const wire = toWire(request, name)
      const { data, response } = await (await client()).responses
        .create(responsesRequest(request, wire, { model, effort }), { signal: given.signal })
        .withResponse()
      const events = isWholeReply(response) ? wholeResponse(await response.json()) : data
      return withoutStrictNulls(await readResponse(events, wire, given), request)
    },
  })
}
