import type { Model } from '@capstan/core'
import {
  isWholeReply,
  type ProviderOptions,
  providerModel,
  resolveEndpoint,
  toWire,
  type Vendor,
} from '@capstan/core/provider'
import { lazyClient } from '../client.ts'
import { readChat, wholeCompletion } from './read-chat.ts'
import { type ChatSettings, chatRequest } from './request.ts'

/** A model that speaks Chat Completions. */
export function chatModel(vendor: Vendor, options: ProviderOptions & ChatSettings): Model {
  const endpoint = resolveEndpoint(vendor, options)
  const client = lazyClient(endpoint, options, false)
  return providerModel({
    ...options,
    id: options.model,
    endpoint,
    async send(request, given, name) {
      const wire = toWire(request, name)
      const { data, response } = await (await client()).chat.completions
        .create(chatRequest(request, wire, { ...options, baseURL: endpoint.baseURL }), { signal: given.signal })
        .withResponse()
      return readChat(isWholeReply(response) ? wholeCompletion(await response.json()) : data, wire, given)
    },
  })
}
