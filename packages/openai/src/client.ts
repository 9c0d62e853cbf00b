import { type ConnectionOptions, type Endpoint, withoutEnvironmentHeaders } from '@capstan/core/provider'
import type { OpenAI } from 'openai'

/**
 * A function that gives the SDK's client, loading it on first use. What the SDK would take from the environment
 * (organisation, project, headers) reaches OpenAI's own server alone, which `isOpenAI` says this is.
 */
export function lazyClient(endpoint: Endpoint, options: ConnectionOptions, isOpenAI: boolean): () => Promise<OpenAI> {
  let client: OpenAI | undefined
  return async () => {
    const sdk = await import('openai')
    client ??= new sdk.OpenAI({
      baseURL: endpoint.baseURL,
      apiKey: endpoint.apiKey ?? 'none',
      adminAPIKey: null,
      ...(isOpenAI ? {} : { organization: null, project: null }),
      defaultHeaders: {
        ...(isOpenAI ? {} : withoutEnvironmentHeaders('OPENAI_CUSTOM_HEADERS')),
        Authorization: endpoint.apiKey ? `Bearer ${endpoint.apiKey}` : null,
        ...options.headers,
      },
      fetch: options.fetch,
      fetchOptions: { redirect: 'manual' },
      maxRetries: 0,
      logLevel: 'off',
    })
    return client
  }
}
