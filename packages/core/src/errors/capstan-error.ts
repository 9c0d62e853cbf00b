import { redact } from './secrets.ts'

/** An error as plain data: what is stored, shown to a model and sent over the wire. */
export interface ErrorInfo {
  code: string
  message: string
  /** The fault is a passing one, such as an outage: trying again later may work. */
  retryable?: boolean
}

/** Options of a {@link CapstanError}. */
export interface CapstanErrorOptions {
  /** The next step, as one sentence. It is appended to the message. */
  hint?: string
  cause?: unknown
  /** Whether the same request may succeed later (an outage, a rate limit). Only these are retried. Default false. */
  retryable?: boolean
  /** How long the service asked us to wait before trying again. */
  retryAfterMs?: number
}

// A program can hold two copies of this package (the command's and a graph file's), so identity is a shared symbol.
const brand = Symbol.for('capstan.error')

/**
 * The base of every error that Capstan raises. `code` is stable; the message holds no registered secret.
 *
 * @example
 * throw new CapstanError('NO_TARGET', 'SOL has no target.', { hint: 'Try BTC or ETH.' })
 */
export class CapstanError extends Error {
  override name = 'CapstanError'
  readonly code: string
  readonly hint: string | undefined
  readonly retryable: boolean
  readonly retryAfterMs: number | undefined

  constructor(code: string, message: string, options: CapstanErrorOptions = {}) {
    const { hint, cause, retryable = false, retryAfterMs } = options
    super(redact(hint ? `${message} ${hint}` : message), cause === undefined ? undefined : { cause })
    this.code = code
    this.hint = hint && redact(hint)
    this.retryable = retryable
    this.retryAfterMs = retryAfterMs
    Object.defineProperty(this, brand, { value: true })
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    if (typeof value !== 'object' || value === null || !(brand in value)) return false
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass on the right of `instanceof`.
    return this === CapstanError || (value as unknown as Error).name === this.name
  }
}

const MAX_MESSAGE_CHARS = 4000

/**
 * Anything thrown, as bounded plain data with no registered secret. `code` is used when it carries none of ours.
 *
 * @internal
 */
export function toErrorInfo(error: unknown, code = 'UNEXPECTED'): ErrorInfo {
  const text = error instanceof Error ? error.message || error.name : describe(error)
  return { code: error instanceof CapstanError ? error.code : code, message: redact(text).slice(0, MAX_MESSAGE_CHARS) }
}

function describe(value: unknown): string {
  try {
    return typeof value === 'object' ? JSON.stringify(value) : String(value)
  } catch {
    return 'A value that is not an Error was thrown.'
  }
}
