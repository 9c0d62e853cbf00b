import { CapstanError } from '../../errors/capstan-error.ts'
import { registerSecret } from '../../errors/secrets.ts'

/** How to reach a model's server. */
export interface ConnectionOptions {
  /** Default: the vendor's variable, which is sent only to the vendor's URL or to the one in its `*_BASE_URL`. */
  apiKey?: string
  /** What to tell a person when the key is missing or refused, such as where your program reads it from. */
  keyHint?: string
  baseURL?: string
  /** Added to every request. */
  headers?: Record<string, string>
  fetch?: typeof globalThis.fetch
}

/** Dollars for a million tokens, as decimal strings. */
export interface Price {
  input: string
  output: string
  /** Default: `input`. */
  cachedInput?: string
}

/** What every provider's model takes. */
export interface ProviderOptions extends ConnectionOptions {
  model?: string
  /** The size of the context window, which decides when a thread is summarised. */
  contextTokens?: number
  /** The most tokens in one reply, thinking included. */
  maxOutputTokens?: number
  /**
   * How long the server may stay silent before an attempt is given up. Default 2 minutes, and 5 for Ollama. Node's own
   * `fetch` gives up after 5, so for longer also pass a `fetch` that waits.
   */
  timeoutMs?: number
  /** What it costs. Default: the list price, where the model has one. */
  price?: Price
}

const CONNECTION_OPTIONS = ['model', 'apiKey', 'keyHint', 'baseURL', 'headers', 'fetch']

/**
 * The names of the options that every embedder takes, and that every model takes.
 *
 * @internal
 */
export const COMMON_OPTIONS = {
  embedder: CONNECTION_OPTIONS,
  model: [...CONNECTION_OPTIONS, 'contextTokens', 'maxOutputTokens', 'timeoutMs', 'price'],
}

/** Where a vendor lives, and the environment variables that belong to it. */
export interface Vendor {
  name: string
  /** Its own URLs; the first is the default. */
  urls: readonly string[]
  keyVariables?: readonly string[]
  urlVariable?: string
}

/** A URL, and the only key that may be sent to it. */
export interface Endpoint {
  baseURL: string
  apiKey: string | undefined
  /** Whether the URL is the vendor's, or the one that the environment names for it. */
  own: boolean
  /** What to tell a user whose key is missing or refused. */
  keyHint: string
  /** Throws `MODEL_AUTH` if a request is bound to fail for its key. */
  checkKey(): void
}

/**
 * Pairs a URL with its key, so that a key from the environment never goes to another vendor's server.
 *
 * @example
 * const endpoint = resolveEndpoint({ name: 'acme', urls: ['https://api.example.com'], keyVariables: ['ACME_API_KEY'] }, {})
 */
export function resolveEndpoint(vendor: Vendor, options: ConnectionOptions): Endpoint {
  const configured = vendor.urlVariable ? process.env[vendor.urlVariable]?.trim() : undefined
  const baseURL = options.baseURL ?? (configured || vendor.urls[0]) ?? ''
  const url = URL.parse(baseURL)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new CapstanError('INVALID_OPTION', `The baseURL of ${vendor.name} is not a plain http or https URL.`, {
      hint: 'Write it like http://127.0.0.1:8080/v1, and pass a key as apiKey.',
    })
  }
  const sameOrigin = (other: string | undefined): boolean => URL.parse(other ?? '')?.origin === url.origin
  const official = vendor.urls.some(sameOrigin)
  const own = official || sameOrigin(configured)
  const variables = own ? (vendor.keyVariables ?? []) : []
  const apiKey = (options.apiKey ?? variables.map((name) => process.env[name]).find(Boolean))?.trim() || undefined
  registerSecret(apiKey)
  for (const [name, value] of Object.entries(options.headers ?? {})) {
    if (/auth|key|token|secret/i.test(name)) registerSecret(value.replace(/^Bearer /, ''))
  }
  const usualHint = variables[0] ? `Set ${variables[0]} to a valid key, or pass apiKey.` : 'Pass a valid key as apiKey.'
  const { keyHint = usualHint } = options
  return {
    baseURL,
    apiKey,
    own,
    keyHint,
    checkKey() {
      if (apiKey === undefined && official && variables.length > 0) {
        throw new CapstanError('MODEL_AUTH', `There is no API key for ${vendor.name}.`, { hint: keyHint })
      }
      if (apiKey !== undefined && /[^\x20-\x7e]/.test(apiKey)) {
        const message = `The API key for ${vendor.name} holds a character that no key has.`
        throw new CapstanError('MODEL_AUTH', message, { hint: keyHint })
      }
    },
  }
}

/**
 * The headers in `variable`, one `Name: value` a line. They are meant for its own vendor's server alone.
 *
 * @internal
 */
export function environmentHeaders(variable: string): Record<string, string> {
  const lines = (process.env[variable] ?? '').matchAll(/^([^:\n]*):(.*)/gm)
  return Object.fromEntries([...lines].map(([, name = '', value = '']) => [name.trim(), value.trim()]))
}
