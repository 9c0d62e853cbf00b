import { callTool } from '../engine/call-tool.ts'
import { taskOf } from '../engine/node-context.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { asTool } from '../graph/as-tool.ts'
import { oneNodeGraph } from '../graph/define-flow.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import type { RunState } from '../journal/state.ts'
import { toRegistry } from '../registry/create-registry.ts'
import type { Registry, Tools } from '../registry/registry.ts'
import type { Tool } from '../tool/tool.ts'

const CALL = 'call:'

/**
 * The code that a runtime has: its graphs by name and version, and its tools by name. What is passed in with a call is
 * remembered, so that its runs can be resumed, but for that call's user alone: it may hold that user's keys.
 */
export interface Catalog {
  tools: Registry
  graphs(): Graph[]
  /** A graph that was passed in or named. */
  graph(given: Graph | string, user: string | undefined): Graph
  /** The graph that goes on with a stored run: the last that can migrate it, or else that of its version. */
  find(run: StoredRun): Graph | undefined
  /** The graph of a stored run's own version. */
  exact(run: StoredRun): Graph | undefined
  /** Lets a run's state be read with its graph's code, if that is here. */
  withFields(state: RunState): RunState
  findTool(name: string, user: string | undefined): Tool | undefined
  remember(tool: Tool, user: string | undefined): void
  /** The one-node graph that calls a tool directly. */
  callGraph(tool: Tool): Graph
}

interface StoredRun {
  graph: string
  version: string
  user?: string
}

interface Shelf {
  graphs: Map<string, Graph>
  tools: Map<string, Tool>
}

export const isDirectCall = ({ graph }: { graph: string }): boolean => graph.startsWith(CALL)

const keyOf = (name: string, version: string): string => JSON.stringify([name, version])

export function createCatalog(given: readonly Graph[], ownTools: Tools | undefined): Catalog {
  const shared: Shelf = { graphs: new Map(), tools: new Map() }
  const shelves = new Map<string | undefined, Shelf>([[undefined, shared]])
  const callGraphs = new WeakMap<Tool, Graph>()
  for (const graph of given) {
    programOf(graph)
    const key = keyOf(graph.name, graph.version)
    if ((shared.graphs.get(key) ?? graph) !== graph) {
      throw new CapstanError('INVALID_GRAPH', `Two graphs are named "${graph.name}" at version ${graph.version}.`, {
        hint: 'Rename one, or give it another version.',
      })
    }
    shared.graphs.set(key, graph)
  }
  const tools = firstWins([toRegistry(ownTools), ...given.flatMap((graph) => graph.tools ?? [])])

  function shelfOf(user: string | undefined): Shelf {
    const shelf = shelves.get(user) ?? { graphs: new Map(), tools: new Map() }
    shelves.set(user, shelf)
    return shelf
  }

  const graphsOf = (user: string | undefined): Graph[] => [
    ...shared.graphs.values(),
    ...(shelves.get(user)?.graphs.values() ?? []),
  ]
  const named = (name: string, user: string | undefined): Graph | undefined =>
    graphsOf(user).findLast((graph) => graph.name === name)
  const stored = (key: string, user: string | undefined): Graph | undefined =>
    shelves.get(user)?.graphs.get(key) ?? shared.graphs.get(key)

  const exact = ({ graph, version, user }: StoredRun): Graph | undefined => stored(keyOf(graph, version), user)
  const successor = ({ graph, version, user }: StoredRun): Graph | undefined =>
    graphsOf(user).findLast((each) => each.name === graph && Object.hasOwn(programOf(each).migrate ?? {}, version))

  function findTool(name: string, user: string | undefined): Tool | undefined {
    const passed = shelves.get(user)?.tools.get(name) ?? shared.tools.get(name)
    return (
      passed ??
      tools.get(name) ??
      graphsOf(user)
        .findLast((graph) => graph.tools?.get(name))
        ?.tools?.get(name)
    )
  }

  function callGraph(tool: Tool): Graph {
    const graph = callGraphs.get(tool) ?? directCall(tool)
    callGraphs.set(tool, graph)
    return graph
  }

  return {
    tools,
    findTool,
    callGraph,
    exact,
    withFields(state) {
      const graph = exact(state.header)
      if (graph && !programOf(graph).builtIn) state.fields = programOf(graph).fields
      return state
    },
    graphs: () => [...shared.graphs.values()],
    remember(tool, user) {
      if (findTool(tool.name, user) !== tool) shelfOf(user).tools.set(tool.name, tool)
    },
    graph(graph, user) {
      if (typeof graph !== 'string') {
        programOf(graph)
        const key = keyOf(graph.name, graph.version)
        if (stored(key, user) !== graph) shelfOf(user).graphs.set(key, graph)
        return graph
      }
      const found = named(graph, user)
      if (found) return found
      const hint = suggest(graph, [...new Set(graphsOf(user).map(({ name }) => name))])
      throw new CapstanError('UNKNOWN_GRAPH', `This runtime has no graph "${graph}".`, { hint })
    },
    find({ graph, version, user }) {
      if (!isDirectCall({ graph })) return successor({ graph, version, user }) ?? exact({ graph, version, user })
      const name = graph.slice(CALL.length)
      const child = named(name, user)
      const tool = findTool(name, user) ?? (child && asTool(child))
      return tool && callGraph(tool)
    },
  }
}

const directCall = (tool: Tool): Graph =>
  oneNodeGraph(CALL + tool.name, (_, ctx) => callTool(taskOf(ctx), tool, taskOf(ctx).frame.input))

/** Several live registries as one. Agents may share a name for different tools, so the first to have a name keeps it. */
function firstWins(sources: readonly Registry[]): Registry {
  const [own] = sources as [Registry]
  if (sources.length === 1) return own
  let lists: (readonly Tool[])[] = []
  let merged = toRegistry([])
  const current = (): Registry => {
    const now = sources.map((source) => source.list())
    if (now.every((list, index) => list === lists[index])) return merged
    const byName = new Map<string, Tool>()
    for (const tool of now.flat()) if (!byName.has(tool.name)) byName.set(tool.name, tool)
    lists = now
    merged = byName.size === now[0]?.length ? own : toRegistry([...byName.values()])
    return merged
  }
  return {
    add: own.add,
    remove: own.remove,
    get: (name) => current().get(name),
    list: () => current().list(),
    search: (query, options) => current().search(query, options),
  }
}
