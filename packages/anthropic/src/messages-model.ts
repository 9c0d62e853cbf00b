import type { Anthropic } from '@anthropic-ai/sdk'
import type { Model } from '@capstan/core'
import {
  bounded,
  environmentHeaders,
  isWholeReply,
  listedCost,
  type ProviderOptions,
  providerModel,
  resolveEndpoint,
  toWire,
} from '@capstan/core/provider'
import { readMessage, wholeMessage } from './read-message.ts'
import { type MessageSettings, messagesRequest } from './request.ts'
import { ANTHROPIC, loadPrices } from './vendors.ts'

/** A model that speaks the Messages API. The SDK loads on first use. */
export function messagesModel(
  provider: string,
  vendor: typeof ANTHROPIC,
  options: ProviderOptions & MessageSettings,
): Model {
  const { model = vendor.model, contextTokens = vendor.contextTokens } = options
  const endpoint = resolveEndpoint(vendor, options)
  const isAnthropic = vendor === ANTHROPIC && endpoint.own
  let client: Anthropic | undefined
  return providerModel({
    ...options,
    provider,
    id: model,
    contextTokens,
    endpoint,
    cost: listedCost(loadPrices, model, vendor, endpoint),
    async send(request, given, name) {
      const sdk = await import('@anthropic-ai/sdk')
      client ??= new sdk.Anthropic({
        baseURL: endpoint.baseURL,
        // Given no key, the SDK would look for one in the environment and on disk.
        apiKey: endpoint.apiKey ?? 'none',
        authToken: null,
        defaultHeaders: {
          ...(!isAnthropic && unset(environmentHeaders('ANTHROPIC_CUSTOM_HEADERS'))),
          'X-Api-Key': endpoint.apiKey ?? null,
          ...options.headers,
        },
        fetch: async (url, init) => bounded(await (options.fetch ?? fetch)(url, init)),
        // A redirect would carry the key to another host.
        fetchOptions: { redirect: 'manual' },
        maxRetries: 0,
        logLevel: 'off',
        openTelemetry: false,
      })
      const wire = toWire(request, name)
      const { data, response } = await client.messages
        .create(messagesRequest(request, wire, { ...options, model, enforcesOutput: vendor === ANTHROPIC }), {
          signal: given.signal,
        })
        .withResponse()
      return readMessage(isWholeReply(response) ? wholeMessage(await response.json()) : data, wire, given)
    },
  })
}

/** The SDK leaves out a header whose value is null. */
const unset = (headers: object): Record<string, null> =>
  Object.fromEntries(Object.keys(headers).map((name) => [name, null]))
