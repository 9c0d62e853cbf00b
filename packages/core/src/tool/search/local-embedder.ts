import { CapstanError } from '../../errors/capstan-error.ts'
import type { Embedder } from './embedder.ts'

/** Options of {@link localEmbedder}. */
export interface LocalEmbedderOptions {
  /** An ONNX sentence model on Hugging Face, or a folder that holds one. Default `Xenova/all-MiniLM-L6-v2`. */
  model?: string
  /** Imports `@huggingface/transformers`, for programs in which this package cannot find it (a bundle). */
  load?(): Promise<unknown>
}

type Extract = (text: string, options: { pooling: 'mean'; normalize: true }) => Promise<{ data: Float32Array }>
type Transformers = { pipeline(task: 'feature-extraction', model: string, options: { dtype: 'q8' }): Promise<Extract> }

// In a variable, so that bundlers leave this optional package alone.
const PACKAGE = '@huggingface/transformers'

/**
 * An embedder that runs in this process. It needs `@huggingface/transformers`, which downloads the model on first use.
 *
 * @example
 * const registry = createRegistry([generalToolkit()], { embedder: localEmbedder() })
 */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder {
  const { model = 'Xenova/all-MiniLM-L6-v2', load = () => import(PACKAGE) } = options
  let starting: Promise<Extract> | undefined

  async function start(): Promise<Extract> {
    process.env.ORT_DISABLE_TELEMETRY ??= '1'
    const library = await load().catch((cause) => {
      const hint = `Install it with "npm install ${PACKAGE}", or use another embedder.`
      throw new CapstanError('EMBEDDER_MISSING', `localEmbedder could not load ${PACKAGE}.`, { hint, cause })
    })
    return (library as Transformers).pipeline('feature-extraction', model, { dtype: 'q8' })
  }

  return {
    id: `local/${model}`,
    async embed(texts, { signal } = {}) {
      starting ??= start().catch((error) => {
        starting = undefined
        throw error
      })
      const extract = await starting
      const vectors: Float32Array[] = []
      // One at a time: a quantised model's vector for a text would otherwise depend on the rest of its batch.
      for (const text of texts) {
        signal?.throwIfAborted()
        vectors.push((await extract(text, { pooling: 'mean', normalize: true })).data)
      }
      return vectors
    },
  }
}
