import type { Tool, Toolkit } from '../tool.ts'

/** A set of tools by name, which can change and be searched. */
export interface Registry {
  /** Adds tools, toolkits and registries, which stay live. Another tool under a taken name is a `DUPLICATE_TOOL` error. */
  add(...tools: (Tool | Toolkit | Registry)[]): void
  /** Returns whether it was there. */
  remove(name: string): boolean
  get(name: string): Tool | undefined
  /** In the order they were added. It is the same array until the registry changes. */
  list(): readonly Tool[]
  /** The tools that fit a need, best first. `limit` defaults to 5. */
  search(query: string, options?: { limit?: number }): Promise<Tool[]>
}

/** What every `tools` option takes. A registry, alone or in the list, stays live: later changes to it are seen. */
export type Tools = Registry | readonly (Tool | Toolkit | Registry)[]
