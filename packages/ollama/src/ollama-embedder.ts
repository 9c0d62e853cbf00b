import { checkOptions, type Embedder } from '@capstan/core'
import { COMMON_OPTIONS, type ConnectionOptions, providerEmbedder } from '@capstan/core/provider'
import { ollamaServer } from './server.ts'

/** Options of {@link ollamaEmbedder}. */
export interface OllamaEmbedderOptions extends ConnectionOptions {
  /** Default `embeddinggemma`. */
  model?: string
}

/**
 * Embeddings from a model that Ollama has pulled.
 *
 * @example
 * const registry = createRegistry([generalToolkit()], { embedder: ollamaEmbedder() })
 */
export function ollamaEmbedder(options: OllamaEmbedderOptions = {}): Embedder {
  checkOptions(options, COMMON_OPTIONS.embedder, { of: 'ollamaEmbedder()' })
  const { model = 'embeddinggemma' } = options
  const server = ollamaServer(options)
  return providerEmbedder(`ollama/${model}`, server.endpoint, (input, signal) =>
    server.use(model, signal, async (client) => (await client.embed({ model, input })).embeddings),
  )
}
