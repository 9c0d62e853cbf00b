import type { Embedder } from '../../tool/search/embedder.ts'
import type { Endpoint } from './endpoint.ts'
import { callEndpoint } from './provider-model.ts'

const BATCH = 128

/**
 * An `Embedder` around one vendor's request: sends texts in batches, and checks that each got its vector.
 *
 * @internal
 */
export function providerEmbedder(
  id: string,
  endpoint: Endpoint,
  send: (texts: string[], signal: AbortSignal | undefined) => Promise<number[][]>,
): Embedder {
  return {
    // Two servers may give one name to different models, whose cached vectors must not be mixed.
    id: endpoint.own ? id : `${id} at ${new URL(endpoint.baseURL).host}`,
    embed: (texts, { signal } = {}) =>
      callEndpoint(id, endpoint, signal, async () => {
        const vectors: number[][] = []
        for (let start = 0; start < texts.length; start += BATCH) {
          // Vendors refuse an empty text.
          const batch = texts.slice(start, start + BATCH).map((text) => text.toWellFormed() || ' ')
          const answered = await send(batch, signal)
          if (answered.length !== batch.length || !answered.every(Array.isArray)) {
            throw new TypeError(`It does not hold one vector for each of ${batch.length} texts`)
          }
          vectors.push(...answered)
        }
        return vectors
      }),
  }
}
