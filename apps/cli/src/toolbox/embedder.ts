import { type Embedder, localEmbedder } from '@capstan/core'
import type { Settings } from '../config/settings.ts'

/** The embedder for tool search, if the configuration names one that the mode allows. */
export async function chooseEmbedder({ config, flags }: Settings): Promise<Embedder | undefined> {
  const name = config.tools?.embedder
  if (!name || (name === 'openai' && (flags.mode ?? config.model?.mode) === 'local')) return undefined
  const { apiKey, baseUrl: baseURL } = config.model?.provider?.toLowerCase() === name ? config.model : {}
  const make = {
    openai: async () => (await import('@capstan/openai')).openaiEmbedder({ apiKey, baseURL }),
    ollama: async () => (await import('@capstan/ollama')).ollamaEmbedder({ baseURL }),
    local: async () => localEmbedder(),
  }
  return make[name]()
}
