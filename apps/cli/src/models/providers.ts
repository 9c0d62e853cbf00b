import type { Model } from '@capstan/core'
import { isUrl } from '../config/location.ts'

/** What can be set on any provider's model. */
export interface ModelOptions {
  model?: string
  apiKey?: string
  keyHint?: string
  baseURL?: string
  contextTokens?: number
}

interface Provider {
  /** The variables that may hold its key. */
  keys: string[]
  /** How its models are named. */
  names?: RegExp
  load(): Promise<(options: ModelOptions) => Model>
}

/** The providers by name, in the order that their keys are looked for. */
export const PROVIDERS = new Map<string, Provider>([
  [
    'openai',
    { keys: ['OPENAI_API_KEY'], names: /^(gpt-|o\d)/i, load: async () => (await import('@capstan/openai')).openai },
  ],
  [
    'anthropic',
    {
      keys: ['ANTHROPIC_API_KEY'],
      names: /^claude/i,
      load: async () => (await import('@capstan/anthropic')).anthropic,
    },
  ],
  [
    'gemini',
    {
      keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
      names: /^gemini/i,
      load: async () => (await import('@capstan/openai')).gemini,
    },
  ],
  [
    'minimax',
    { keys: ['MINIMAX_API_KEY'], names: /^minimax/i, load: async () => (await import('@capstan/anthropic')).minimax },
  ],
  ['ollama', { keys: [], load: async () => (await import('@capstan/ollama')).ollama }],
])

/** Reads `provider`, `provider:model` or `provider/model`. Anything else is a model's name, colons and all. */
export function readModelSpec(spec: string): { provider?: string; model?: string } {
  if (isUrl(spec)) {
    const [provider, model] = spec.split('#')
    return { provider, model }
  }
  const [, first = '', model] = /^([a-z]+)(?:[:/](.+))?$/i.exec(spec) ?? []
  return PROVIDERS.has(first.toLowerCase()) ? { provider: first.toLowerCase(), model } : { model: spec }
}
