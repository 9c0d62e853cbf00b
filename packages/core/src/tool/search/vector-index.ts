import { CapstanError } from '../../errors/capstan-error.ts'
import type { Tool } from '../tool.ts'
import type { Embedder } from './embedder.ts'
import { toolText } from './tool-text.ts'
import { openVectorCache, type VectorCache } from './vector-cache.ts'

const BATCH_SIZE = 32
const MAX_CHARS = 1000
const BATCH_TIMEOUT_MS = 60_000

/** Scores each tool by the cosine of its vector and the query's. A tool is embedded once, on the first search that sees it. */
export function createVectorIndex(
  embedder: Embedder,
  options: { cacheFile?: string; onError(error: unknown): void },
): (tools: readonly Tool[], query: string) => Promise<number[]> {
  const vectors = new WeakMap<Tool, Float32Array>()
  let cache: VectorCache | undefined
  let complete: readonly Tool[] | undefined
  let filling: Promise<unknown> = Promise.resolve()

  async function embed(texts: string[]): Promise<Float32Array[]> {
    const signal = AbortSignal.timeout(BATCH_TIMEOUT_MS)
    const found = (await embedder.embed(texts, { signal })).map(toUnit)
    if (found.length === texts.length && found.every((vector) => vector.length > 0 && vector.every(Number.isFinite)))
      return found
    throw new CapstanError('BAD_EMBEDDING', `${embedder.id} did not return one vector of numbers for each text.`)
  }

  async function fill(tools: readonly Tool[]): Promise<void> {
    if (tools === complete) return
    if (options.cacheFile) cache ??= await openVectorCache(options.cacheFile, embedder.id)
    const missing: { tool: Tool; text: string }[] = []
    for (const tool of tools.filter((tool) => !vectors.has(tool))) {
      const { name, description, fields } = toolText(tool)
      const text = `${name}: ${description} ${fields}`.slice(0, MAX_CHARS).toWellFormed()
      const cached = cache?.get(text)
      if (cached) vectors.set(tool, cached)
      else missing.push({ tool, text })
    }
    for (let at = 0; at < missing.length; at += BATCH_SIZE) {
      const batch = missing.slice(at, at + BATCH_SIZE)
      const found = await embed(batch.map(({ text }) => text))
      for (const [index, { tool }] of batch.entries()) vectors.set(tool, found[index] as Float32Array)
      await cache?.set(batch.map(({ text }, index) => [text, found[index] as Float32Array])).catch(options.onError)
    }
    complete = tools
  }

  return async (tools, query) => {
    // One fill at a time, so that searches begun together do not each embed every tool.
    const filled = filling.then(() => fill(tools))
    filling = filled.catch(() => {})
    await filled
    const [wanted] = (await embed([query.slice(0, MAX_CHARS).toWellFormed()])) as [Float32Array]
    return tools.map((tool) => dot(wanted, vectors.get(tool) as Float32Array))
  }
}

function toUnit(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values)
  const length = Math.sqrt(dot(vector, vector)) || 1
  return vector.map((value) => value / length)
}

function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) {
    throw new CapstanError('BAD_EMBEDDING', 'The embedder returned vectors of different sizes.', {
      hint: 'If its model changed under the same id, delete the cache file.',
    })
  }
  // This is most of a search's time. Four products a step let the processor overlap them.
  let total = 0
  let at = 0
  for (const end = a.length - 3; at < end; at += 4) {
    total +=
      (a[at] as number) * (b[at] as number) +
      (a[at + 1] as number) * (b[at + 1] as number) +
      ((a[at + 2] as number) * (b[at + 2] as number) + (a[at + 3] as number) * (b[at + 3] as number))
  }
  for (; at < a.length; at++) total += (a[at] as number) * (b[at] as number)
  return total
}
