import type { Embedder } from '../model/model.ts'
import type { Tool } from '../tool/tool.ts'
import { createLexicalIndex } from './lexical-index.ts'

/** Options of `createRegistry`. */
export interface RegistryOptions {
  /** Makes search hybrid: by meaning as well as by words. Default: that of a registry in `tools`, if any. */
  embedder?: Embedder
  /** Told when the embedder fails, and a search goes by words alone. Default: a process warning, once. */
  onError?(error: unknown): void
}

/** The best of `tools` for a query, best first. */
export type ToolSearch = (tools: readonly Tool[], query: string, limit: number) => Promise<Tool[]>

/** A search whose indexes follow the list of tools that it is given. */
export function createToolSearch(_options: RegistryOptions): ToolSearch {
  const byWords = createLexicalIndex()
  return async (tools, query, limit) => [...byWords(tools, query).keys()].slice(0, limit)
}
