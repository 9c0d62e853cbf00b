import { bounded, type ConnectionOptions, type Endpoint, withoutEnvironmentHeaders } from '@capstan/core/provider'
import type { OpenAI } from 'openai'

/**
 * A function that gives the SDK's client, loading it on first use. What the SDK would take from the environment
 * (organisation, project, headers) reaches OpenAI's own server alone, which `isOpenAI` says this is.
 */
export function lazyClient(endpoint: Endpoint, options: ConnectionOptions, isOpenAI: boolean): () => Promise<OpenAI> {
  let client: OpenAI | undefined
  return async () => {
    if (client) return client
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
      async fetch(url, init) {
        const response = await (options.fetch ?? fetch)(url, init)
        // A reply to a chat is bounded where it is read. The SDK reads the others itself.
        return response.ok && !String(url).endsWith('/embeddings') ? response : bounded(response)
      },
      fetchOptions: { redirect: 'manual' },
      maxRetries: 0,
      logLevel: 'off',
    })
    return client
  }
}

/** Posts a body that is JSON already, and gives the reply unread. */
export function post(client: OpenAI, path: string, body: string, signal: AbortSignal | undefined): Promise<Response> {
  return client.post(path, { body, signal, stream: true, headers: { 'content-type': 'application/json' } }).asResponse()
}
