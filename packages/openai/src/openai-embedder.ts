import { checkOptions, type Embedder } from '@capstan/core'
import {
  bounded,
  COMMON_OPTIONS,
  type ConnectionOptions,
  providerEmbedder,
  resolveEndpoint,
} from '@capstan/core/provider'
import type { OpenAI } from 'openai'
import { createPost } from './client.ts'
import { OPENAI } from './vendors.ts'

/** Options of {@link openaiEmbedder}. */
export interface OpenAIEmbedderOptions extends ConnectionOptions {
  /** Default `text-embedding-3-small`. */
  model?: string
}

/**
 * Embeddings from OpenAI, or from a compatible server at `baseURL`. It is sent the tools' descriptions and each query.
 *
 * @example
 * const registry = createRegistry([generalToolkit()], { embedder: openaiEmbedder() })
 */
export function openaiEmbedder(options: OpenAIEmbedderOptions = {}): Embedder {
  checkOptions(options, COMMON_OPTIONS.embedder, { of: 'openaiEmbedder()' })
  const { model = OPENAI.embeddingModel } = options
  const endpoint = resolveEndpoint(OPENAI, options)
  const post = createPost(endpoint, options, endpoint.own)
  return providerEmbedder(`openai/${model}`, endpoint, async (input, signal) => {
    const request: OpenAI.EmbeddingCreateParams = { model, input, encoding_format: 'float' }
    const response = await post('/embeddings', JSON.stringify(request), signal)
    const { data } = (await bounded(response).json()) as OpenAI.CreateEmbeddingResponse
    return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding)
  })
}
