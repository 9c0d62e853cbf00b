import { toErrorInfo } from '../../errors/capstan-error.ts'
import type { Tool } from '../tool.ts'
import type { Embedder } from './embedder.ts'
import { createLexicalIndex } from './lexical-index.ts'
import { createVectorIndex } from './vector-index.ts'

/** Options of `createRegistry`. */
export interface RegistryOptions {
  /**
   * Makes search hybrid: the cosine with each tool's name, description and argument names is added to its BM25+ score
   * for English words. Each tool is embedded once. Default: that of a registry in `tools`, if any.
   */
  embedder?: Embedder
  /** Keeps the tools' vectors from one process to the next. Default: they are kept in memory. */
  cacheFile?: string
  /** Told when the embedder fails, and a search goes by words alone. Default: a process warning, once. */
  onError?(error: unknown): void
}

/** The best of `tools` for a query, best first. */
export type ToolSearch = (tools: readonly Tool[], query: string, limit: number) => Promise<Tool[]>

const MAX_QUERY_CHARS = 4000

/** A search whose indexes follow the list of tools that it is given. */
export function createToolSearch({ embedder, cacheFile, onError = warnOnce() }: RegistryOptions): ToolSearch {
  const byWords = createLexicalIndex()
  const byMeaning = embedder && createVectorIndex(embedder, { cacheFile, onError })
  return async (tools, text, limit) => {
    const query = text.trim().slice(0, MAX_QUERY_CHARS)
    if (query === '' || tools.length === 0) return []
    const cosines = await byMeaning?.(tools, query).catch((error) => void onError(error))
    const words = byWords(tools, query)
    const scores = cosines ? blend(words, cosines) : words
    const named = tools.findIndex((tool) => tool.name === query)
    if (named >= 0) scores[named] = Number.POSITIVE_INFINITY
    return highest(scores, limit).map((at) => tools[at] as Tool)
  }
}

/** Gives words and meaning equal weight, each scaled to lie between 0 and 1. */
function blend(words: number[], cosines: number[]): number[] {
  const [byWords, byMeaning] = [scale(words), scale(cosines)]
  return byWords.map((score, at) => score + (byMeaning[at] as number))
}

function scale(scores: number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), Number.MIN_VALUE)
  return scores.map((score) => Math.max(0, score) / top)
}

/** The positions of the highest scores above zero. Of equal scores, the earlier comes first. */
function highest(scores: number[], limit: number): number[] {
  const best: number[] = []
  let floor = 0
  scores.forEach((score, at) => {
    if (score <= floor) return
    best.splice(best.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, at)
    if (best.length > limit) floor = scores[best.pop() as number] as number
  })
  return best
}

function warnOnce(): (error: unknown) => void {
  let warned = false
  return (error) => {
    if (!warned) process.emitWarning(`Tool search had trouble with its embeddings: ${toErrorInfo(error).message}`)
    warned = true
  }
}
