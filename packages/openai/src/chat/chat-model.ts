import type { Model } from '@capstan/core'
import {
  listedCost,
  type ProviderOptions,
  providerModel,
  resolveEndpoint,
  toWire,
  type Vendor,
} from '@capstan/core/provider'
import { createPost } from '../client.ts'
import { readEvents } from '../read-events.ts'
import { loadPrices } from '../vendors.ts'
import { readChat, wholeCompletion } from './read-chat.ts'
import { type ChatSettings, chatRequest } from './request.ts'

/** A model that speaks Chat Completions. */
export function chatModel(vendor: Vendor, options: ProviderOptions & ChatSettings): Model {
  const endpoint = resolveEndpoint(vendor, options)
  const post = createPost(endpoint, options, false)
  return providerModel({
    ...options,
    id: options.model,
    endpoint,
    cost: listedCost(loadPrices, options.model, vendor, endpoint),
    async send(request, given, name) {
      const wire = toWire(request, name)
      const body = chatRequest(request, wire, { ...options, baseURL: endpoint.baseURL })
      const response = await post('/chat/completions', body, given.signal)
      return readChat(readEvents(response, wholeCompletion), wire, given)
    },
  })
}
