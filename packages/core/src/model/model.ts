import type { JsonSchema } from '../tool/schema.ts'
import type { ToolSpec } from '../tool/tool.ts'

/** Token counts. Cached tokens are a part of `inputTokens`. */
export interface Usage {
  inputTokens: number
  outputTokens: number
  cachedInputTokens?: number
  /** The cost in dollars. It is absent when the price of any of the tokens is not known. */
  usd?: string
}

/** The usage of one request, with the writes to a prompt cache that some vendors charge more for. */
export interface BilledUsage extends Usage {
  /** A part of `inputTokens`. */
  cacheWriteTokens?: number
  /** The part of those that is kept for an hour. */
  longCacheTokens?: number
}

/** A call that a model asked for. */
export interface ToolCall {
  /** The model's own id. It may be empty or repeated, so calls and results are paired by order. */
  id: string
  /** The tool's real name, not a provider's alias. */
  name: string
  /** JSON text as the model wrote it. JSON that is broken is never repaired. */
  arguments: string
}

/** One message of a conversation. Each call of an assistant message is followed by its result, in the same order. */
export type Message =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; thinking?: string; calls: readonly ToolCall[]; opaque?: unknown }
  | { role: 'tool'; callId: string; name: string; text: string; isError: boolean }

/** What a model is asked. Messages are immutable, so a provider may cache its translation of each by identity. */
export interface ModelRequest {
  instructions?: string
  /** Valid for the length of the call: copy the list to keep it. */
  messages: readonly Message[]
  tools: readonly ToolSpec[]
  /** When set, the final answer must be JSON that fits this schema. */
  output?: JsonSchema
  maxOutputTokens?: number
  /** Equal for requests that share a prefix, for vendors whose prompt cache takes a key. */
  cacheKey?: string
}

/** A model's whole reply. */
export interface ModelReply {
  text: string
  thinking?: string
  calls: readonly ToolCall[]
  /** No call of a reply that ended in `length` or `refusal` is run. */
  finish: 'stop' | 'tool-calls' | 'length' | 'refusal'
  usage: BilledUsage
  /** Who answered, as `provider/id`. */
  model?: string
  /** Plain data that the provider wants back on the assistant message (signatures). Others ignore it. */
  opaque?: unknown
}

/** A piece of a reply in progress. `reset` withdraws the pieces so far, before another attempt. */
export type ModelDelta = { type: 'text' | 'thinking'; text: string } | { type: 'reset' }

/** Options of one model request. */
export interface GenerateOptions {
  signal?: AbortSignal
  onDelta?(delta: ModelDelta): void
  /** Called for any sign of life that is not a delta, such as `length` characters of a call. It holds off the timeout. */
  onActivity?(length?: number): void
}

/**
 * A language model. `generate` makes one attempt and throws a `CapstanError`: `MODEL_AUTH`, `MODEL_BAD_REQUEST`,
 * `MODEL_CONTEXT_OVERFLOW`, `MODEL_BAD_REPLY`, or the retryable `MODEL_RATE_LIMITED`, `MODEL_UNAVAILABLE` and
 * `MODEL_TIMEOUT`.
 */
export interface Model {
  readonly provider: string
  readonly id: string
  /** The size of its context window. Older turns are summarised as a thread nears it. */
  readonly contextTokens?: number
  /** How long it may stay silent before an attempt is given up. Default two minutes. */
  readonly timeoutMs?: number
  /** What a usage costs in dollars, if its price is known. */
  cost?(usage: BilledUsage): Promise<string | undefined>
  generate(request: ModelRequest, options?: GenerateOptions): Promise<ModelReply>
}
