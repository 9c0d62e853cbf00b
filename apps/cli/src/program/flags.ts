import { type Command, InvalidArgumentError } from 'commander'

/** Which models answer. */
export const MODEL_MODES = ['local', 'remote', 'mixed'] as const

/** The flags that every command takes. */
export interface Flags {
  json?: boolean
  sandbox?: boolean
  config?: string
  store?: string
  mcpConfig?: string
  user?: string
  trace?: boolean
  mode?: (typeof MODEL_MODES)[number]
  provider?: string
  model?: string
  localModel?: string
  fallback?: string[]
  interactive?: boolean
}

/** The flags of commands that can hand scheduling to Temporal. */
export interface TemporalFlags {
  temporal?: string
  namespace?: string
  taskQueue?: string
  tls?: boolean
  tlsCa?: string
  tlsCert?: string
  tlsKey?: string
}

/** Declares {@link Flags}. */
export function withFlags(command: Command): Command {
  return command
    .option('--sandbox', 'use a simulated exchange and chain on this machine')
    .option('--json', 'print one JSON value on stdout; progress goes to stderr')
    .option('--config <file>', 'settings (default: capstan.yaml)')
    .option('--store <path-or-url>', 'a SQLite file, a postgres:// URL or :memory:')
    .option('--mcp-config <file>', 'a JSON file with "mcpServers" whose tools to use')
    .option('--user <name>', 'act for one user of a shared store')
    .option('--trace', 'write a JSON line to stderr for each model and tool call')
    .option('--mode <mode>', 'which models answer: local, remote or mixed', oneOf(MODEL_MODES))
    .option('--provider <name-or-url>', 'openai, anthropic, gemini, minimax, ollama, or a compatible URL')
    .option('--model <name>', "the provider's model")
    .option('--local-model <name>', 'the Ollama model for local and mixed mode')
    .option('--fallback <models...>', 'what to try next, each as provider, provider:model or URL#model')
    .option('-i, --interactive', 'go on in a chat')
}

/** Declares {@link TemporalFlags}. */
export function withTemporalFlags(command: Command): Command {
  return command
    .option('--temporal <address>', 'let the Temporal server at host:port schedule the runs')
    .option('--namespace <name>', 'its namespace')
    .option('--task-queue <name>', 'its task queue')
    .option('--tls', 'connect with TLS; an API key comes from TEMPORAL_API_KEY')
    .option('--tls-ca <file>', "the server's certificate authority")
    .option('--tls-cert <file>', 'a client certificate')
    .option('--tls-key <file>', "the client certificate's key")
}

/** Reads one of a few words, in any letter case. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((candidate) => candidate === text.trim().toLowerCase())
    if (!word) throw new InvalidArgumentError(`Use one of: ${words.join(', ')}.`)
    return word
  }
}

/** Reads a whole number in a range. */
export function wholeNumber(min: number, max = 1_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`)
  }
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** Reads an age such as `30d` as milliseconds. */
export function age(text: string): number {
  const [, count, unit = ''] = /^(\d{1,6}) ?([smhdw])$/.exec(text === '0' ? '0s' : text) ?? []
  if (!count) throw new InvalidArgumentError('Use a number and a unit (s, m, h, d or w), such as 30d.')
  return Number(count) * (UNIT_MS[unit] as number)
}

/** Reads an amount, and keeps its digits. */
export function plainAmount(text: string): string {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return text.trim()
  throw new InvalidArgumentError('Use digits and at most one point, such as 58000 or 0.5.')
}
