import { CapstanError } from '../../errors/capstan-error.ts'
import { checkOptions } from '../../errors/check-options.ts'

import type { Tool, Toolkit } from '../tool.ts'
import type { Registry, Tools } from './registry.ts'
import type { RegistryOptions, ToolSearch } from './tool-search.ts'

const optionsSlot = Symbol.for('capstan.registry.options')
type Source = Registry & { [optionsSlot]?: RegistryOptions }

/**
 * A searchable set of tools. Registries among `tools` stay live; should one gain a name that is taken, the first wins.
 *
 * @example
 * const [best] = await createRegistry([generalToolkit()]).search('will it rain in Lisbon?')
 */
export function createRegistry(tools: Tools = [], options: RegistryOptions = {}): Registry {
  checkOptions(options, ['embedder', 'cacheFile', 'onError'], { of: 'createRegistry' })
  const members = new Set<Tool | Registry>()
  const sources = new Map<Source, readonly Tool[]>()
  const removed = new WeakSet<Tool>()
  let byName = new Map<string, Tool>()
  let listed: readonly Tool[] | undefined
  let search: Promise<ToolSearch> | undefined

  function current(): Map<string, Tool> {
    let changed = false
    for (const [source, seen] of sources) {
      if (source.list() === seen) continue
      sources.set(source, source.list())
      changed = true
    }
    if (!changed) return byName
    byName = new Map()
    listed = undefined
    for (const tool of [...members].flatMap((member) => (isRegistry(member) ? member.list() : member))) {
      if (!removed.has(tool) && !byName.has(tool.name)) byName.set(tool.name, tool)
    }
    return byName
  }

  function add(...entries: (Tool | Toolkit | Registry)[]): void {
    const added = entries.flatMap(unpack)
    const fresh = new Map<string, Tool>()
    for (const tool of added.flatMap((member) => (isRegistry(member) ? member.list() : member))) {
      const taken = current().get(tool.name) ?? fresh.get(tool.name)
      if (taken === undefined) fresh.set(tool.name, tool)
      else if (taken !== tool) {
        throw new CapstanError('DUPLICATE_TOOL', `Two different tools are named "${tool.name}".`, {
          hint: 'Rename one, or make the toolkit once and pass the same object everywhere.',
        })
      }
    }
    for (const member of added) {
      members.add(member)
      if (isRegistry(member)) sources.set(member, member.list())
    }
    for (const [name, tool] of fresh) {
      byName.set(name, tool)
      removed.delete(tool)
      listed = undefined
    }
  }

  function list(): readonly Tool[] {
    const all = current()
    listed ??= Object.freeze([...all.values()])
    return listed
  }

  add(...(Array.isArray(tools) ? tools : [tools]))
  const inherited = [...sources.keys()].map((source) => source[optionsSlot]).find((each) => each?.embedder)
  const settings = options.embedder ? options : { ...inherited, ...options }
  const registry: Source = {
    [optionsSlot]: settings,
    add,
    list,
    get: (name) => current().get(name),
    remove(name) {
      const tool = current().get(name)
      if (tool === undefined) return false
      members.delete(tool)
      removed.add(tool)
      listed = undefined
      return byName.delete(name)
    },
    async search(query, { limit = 5 } = {}) {
      if (typeof query !== 'string' || !Number.isInteger(limit) || limit < 0) {
        throw new CapstanError('INVALID_SEARCH', 'A search takes text, and a limit that is a whole number.')
      }
      search ??= import('./tool-search.ts').then(({ createToolSearch }) => createToolSearch(settings))
      return (await search)(list(), query, limit)
    },
  }
  return registry
}

/** What a `tools` option was given, as a registry. A registry is returned as it is. */
export function toRegistry(tools: Tools | undefined): Registry {
  return isRegistry(tools) ? tools : createRegistry(tools)
}

function unpack(entry: unknown): (Tool | Registry)[] {
  if (isTool(entry) || isRegistry(entry)) return [entry]
  const isKit = typeof entry === 'object' && entry !== null && !(entry instanceof Promise)
  const tools = isKit ? Object.values(entry).filter((tool) => tool !== undefined) : [entry]
  if (tools.every(isTool)) return tools
  throw new CapstanError('INVALID_TOOL', 'An entry of "tools" is not a tool, a toolkit or a registry.', {
    hint: 'Make tools with defineTool. Call a toolkit function, and await it if it returns a promise.',
  })
}

function isTool(value: unknown): value is Tool {
  const tool = value as Partial<Tool> | undefined
  return typeof tool?.name === 'string' && typeof tool.kind === 'string'
}

function isRegistry(value: unknown): value is Registry {
  const registry = value as Partial<Registry> | undefined
  return typeof registry?.list === 'function' && typeof registry.search === 'function'
}
