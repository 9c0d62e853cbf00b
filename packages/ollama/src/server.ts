import { CapstanError } from '@capstan/core'
import { bounded, type ConnectionOptions, type Endpoint, resolveEndpoint, toModelError } from '@capstan/core/provider'
import type { Ollama } from 'ollama/browser'

/** An Ollama server. */
export interface Server {
  endpoint: Endpoint
  /** Runs one request with a client of its own, as the SDK takes no signal. `model` is named in errors. */
  use<Result>(
    model: string,
    signal: AbortSignal | undefined,
    work: (client: Ollama) => Promise<Result>,
  ): Promise<Result>
}

/** The server at `baseURL`, or at `OLLAMA_HOST`, or on this machine. */
export function ollamaServer(options: ConnectionOptions): Server {
  const baseURL = toURL(options.baseURL ?? (process.env.OLLAMA_HOST?.trim() || '127.0.0.1'))
  const vendor = { name: 'Ollama', urls: ['https://ollama.com'], keyVariables: ['OLLAMA_API_KEY'] }
  const endpoint = resolveEndpoint(vendor, { ...options, baseURL })
  const headers = { ...(endpoint.apiKey && { Authorization: `Bearer ${endpoint.apiKey}` }), ...options.headers }
  return {
    endpoint,
    async use(model, signal, work) {
      const sdk = await import('ollama/browser')
      const send: typeof fetch = async (url, init) => {
        const response = bounded(await (options.fetch ?? fetch)(url, { ...init, signal, redirect: 'manual' }))
        if (response.ok) return response
        // Left to the SDK, a failure would lose its headers and be logged to stdout.
        throw { status: response.status, headers: response.headers, error: await readBody(response) }
      }
      try {
        return await work(new sdk.Ollama({ host: baseURL, headers, fetch: send }))
      } catch (error) {
        throw explain(toModelError(error, model ? `ollama/${model}` : 'Ollama', endpoint), model, baseURL)
      }
    },
  }
}

/** Ollama's own variable may be a bare host, with or without a port. */
function toURL(host: string): string {
  if (host.includes('://')) return host.replace(/\/(v1|api)\/?$/, '')
  return `http://${host.startsWith(':') ? '127.0.0.1' : ''}${host}${/:\d+$/.test(host) ? '' : ':11434'}`
}

async function readBody(response: Response): Promise<unknown> {
  const text = await response.text()
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

function explain(error: CapstanError, model: string, baseURL: string): CapstanError {
  if (/ECONNREFUSED/.test(error.message)) {
    const hint = 'Start it with `ollama serve`, or set OLLAMA_HOST.'
    return new CapstanError('MODEL_UNAVAILABLE', `Ollama is not running at ${baseURL}.`, { hint, retryable: true })
  }
  if (!/\(HTTP 404\): model .*not found/.test(error.message)) return error
  return new CapstanError('MODEL_BAD_REQUEST', `Ollama has no model "${model}".`, {
    hint: `Run \`ollama pull ${model}\`.`,
  })
}
