import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { toolTokens } from '../model/estimate-tokens.ts'
import type { Message } from '../model/model.ts'
import { defineTool } from '../tool/define-tool.ts'
import { jsonSchema } from '../tool/schema.ts'
import type { Registry } from '../tool/search/registry.ts'
import type { Tool } from '../tool/tool.ts'

/** When an agent's model gets a search tool in place of every schema. */
export interface ToolSearchOptions {
  /** With more tools than this. By default: with over 64, or when their schemas would fill half the context. */
  above?: number
  /** How many tools one search adds. Default 5. */
  limit?: number
  /** Names the tools to show first for a question. Search fills what is left of `limit`. It must be a pure function. */
  prefer?(question: string): readonly string[]
}

/** An agent's tools, and which of them its model is shown. */
export interface Toolbox {
  registry: Registry
  /** Any of the tools may be called, shown or not. */
  get(name: string): Tool | undefined
  isSearched(): boolean
  /** The names of the tools that fit a question, and of those last used before it, which a follow-up needs. */
  suggest(question: string, history: readonly Message[]): Promise<string[]>
  /** Adds to `found` the names that a message holds, if it is the result of a search. */
  note(message: Message, found: Set<string>): void
  shown(found: ReadonlySet<string>): readonly Tool[]
}

const MAX_QUERY_CHARS = 2000
const SEARCHES_KEPT = 6

interface ToolboxOptions {
  toolSearch: ToolSearchOptions | false
  /** The tools for skills and handoffs, which are always shown. */
  builtIn(): Tool[]
  contextTokens: number | undefined
}

/** Wraps an agent's registry. Whether it is searched is decided again only when its tools change. */
export function createToolbox(registry: Registry, { toolSearch, builtIn, contextTokens }: ToolboxOptions): Toolbox {
  const options: ToolSearchOptions = toolSearch === false ? { above: Infinity } : toolSearch
  checkOptions(options, ['above', 'limit', 'prefer'], { of: 'toolSearch', code: 'INVALID_GRAPH' })
  const taken = builtIn().find(({ name }) => registry.get(name))
  if (taken)
    throw new CapstanError('DUPLICATE_TOOL', `An agent needs the name "${taken.name}" for itself. Rename the tool.`)
  const { above, limit = 5, prefer } = options
  if (!(Number.isInteger(limit) && limit > 0 && (above ?? 0) >= 0)) {
    throw new CapstanError('INVALID_GRAPH', 'toolSearch needs a whole limit above zero, and an `above` of 0 or more.')
  }
  const find = (query: string): Promise<Tool[]> => registry.search(query.slice(0, MAX_QUERY_CHARS), { limit })
  const search = defineTool({
    name: registry.get('search_tools') ? 'search_more_tools' : 'search_tools',
    description: 'Finds more tools. Use it when none of your tools fits; you can then call the tools that it returns.',
    input: jsonSchema<{ query: string }>({
      type: 'object',
      properties: { query: { type: 'string', description: 'What the tool should do, in a few words.' } },
      required: ['query'],
    }),
    pure: true,
    execute: async ({ query }) => ({
      tools: (await find(query)).map(({ name, description }) => ({ name, description: description.slice(0, 200) })),
    }),
  })

  let decided: { tools: readonly Tool[]; searched: boolean } | undefined
  function isSearched(): boolean {
    const tools = registry.list()
    if (decided?.tools !== tools) decided = { tools, searched: tools.length > (above ?? 64) || crowds(tools) }
    return decided.searched
  }
  function crowds(tools: readonly Tool[]): boolean {
    if (above !== undefined || contextTokens === undefined || tools.length <= limit) return false
    return tools.reduce((sum, tool) => sum + toolTokens(tool), 0) > contextTokens / 2
  }

  return {
    registry,
    isSearched,
    get(name) {
      if (name === search.name && isSearched()) return search
      return registry.get(name) ?? builtIn().find((tool) => tool.name === name)
    },
    async suggest(question, history) {
      const named = [...(prefer?.(question) ?? []), ...(await find(question)).map(({ name }) => name)]
      const used = history.flatMap((message) => (message.role === 'tool' ? message.name : []))
      const known = (names: string[]): string[] => [...new Set(names)].filter((name) => registry.get(name))
      return [...known(named).slice(0, limit), ...known(used.reverse()).slice(0, limit)]
    },
    note(message, found) {
      if (message.role !== 'tool' || message.name !== search.name || message.isError) return
      // A long result may have been cut, so it is not parsed as a whole.
      for (const [, name] of message.text.matchAll(/\{"name":("(?:[^"\\]|\\.)*")/g)) {
        found.delete(JSON.parse(name as string))
        found.add(JSON.parse(name as string))
      }
      for (const oldest of found) if (found.size > limit * SEARCHES_KEPT) found.delete(oldest)
    },
    shown(found) {
      const own = builtIn()
      if (!isSearched()) return own.length === 0 ? registry.list() : [...own, ...registry.list()]
      return [...own, search, ...[...found].flatMap((name) => (name === search.name ? [] : (registry.get(name) ?? [])))]
    },
  }
}
