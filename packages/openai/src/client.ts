import { bounded, type ConnectionOptions, type Endpoint, environmentHeaders, tryJson } from '@capstan/core/provider'

/** Posts a body that is JSON already, and gives the reply unread. Throws unless its status is a success. */
export type Post = (path: string, body: string, signal: AbortSignal | undefined) => Promise<Response>

/**
 * The way to a server. What the environment holds for OpenAI (organisation, project, headers) reaches OpenAI's own
 * server alone, which `isOpenAI` says this is. OpenAI's SDK gives only the types: its client, used for this one request,
 * was a fifth of a turn's cost (see the `agent-openai` benchmark).
 */
export function createPost({ baseURL, apiKey }: Endpoint, options: ConnectionOptions, isOpenAI: boolean): Post {
  const root = baseURL.replace(/\/$/, '')
  const wanted = {
    accept: 'application/json',
    ...(isOpenAI && accountHeaders()),
    authorization: apiKey && `Bearer ${apiKey}`,
    ...options.headers,
    'content-type': 'application/json',
  }
  const headers: Record<string, string> = {}
  for (const [name, value] of Object.entries(wanted)) if (value !== undefined) headers[name.toLowerCase()] = value

  async function send(url: string, init: RequestInit): Promise<Response> {
    try {
      return await (options.fetch ?? fetch)(url, init)
    } catch (cause) {
      throw new Error('The connection failed', { cause })
    }
  }

  return async (path, body, signal) => {
    // A redirect would carry the key to another host.
    const response = await send(root + path, {
      method: 'POST',
      headers: { ...headers },
      body,
      signal,
      redirect: 'manual',
    })
    if (response.ok) return response
    const message = await bounded(response).text().catch(String)
    throw { status: response.status, headers: response.headers, message, error: tryJson(message) }
  }
}

const accountHeaders = (): Record<string, string | undefined> => ({
  'openai-organization': process.env.OPENAI_ORG_ID?.trim() || undefined,
  'openai-project': process.env.OPENAI_PROJECT_ID?.trim() || undefined,
  ...environmentHeaders('OPENAI_CUSTOM_HEADERS'),
})
