import { callTool } from '../engine/call-tool.ts'
import { taskOf } from '../engine/node-context.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { asTool } from '../graph/as-tool.ts'
import { oneNodeGraph } from '../graph/define-flow.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import type { RunState } from '../journal/state.ts'
import { MODES, type Mode } from '../money/action.ts'
import { toRegistry } from '../tool/search/create-registry.ts'
import type { Registry } from '../tool/search/registry.ts'
import type { Tool } from '../tool/tool.ts'
import type { RuntimeOptions } from './options.ts'
import { graphsIn, type Part, partsOf } from './parts.ts'

const CALL = 'call:'

/**
 * The code that a runtime has: its graphs by name and version, and its tools by name. What is passed in with a call is
 * remembered, so that its runs can be resumed, but for that call's user alone, as it may hold that user's keys. It never
 * takes a name from what the runtime was given.
 */
export interface Catalog {
  tools: Registry
  graphs(): Graph[]
  /** Those, and the graphs that were passed in. */
  drivable(): Graph[]
  /** The modes of a graph's own toolkits, or else of the runtime's. Empty where none says. */
  modesOf(graph?: Graph): Mode[]
  /** A graph that was passed in or named. */
  graph(given: Graph | string, user: string | undefined): Graph
  /** The graph that goes on with a stored run: the last that can migrate it, or else that of its version. */
  find(run: StoredRun): Graph | undefined
  /** The graph of a stored run's own version. */
  exact(run: StoredRun): Graph | undefined
  /** Lets a run's state be read with its graph's code, if that is here. */
  withFields(state: RunState): RunState
  /** The tool that a name means. With `mode`, the one that last took an action of that name in that mode. */
  findTool(name: string, user: string | undefined, mode?: Mode): Tool | undefined
  remember(tool: Tool, user: string | undefined): void
  /** The one-node graph that calls a tool directly. */
  callGraph(tool: Tool): Graph
}

interface StoredRun {
  graph: string
  version: string
  user?: string
  modes?: Mode[]
}

interface Shelf {
  graphs: Map<string, Graph>
  /** By name, the last to be passed in for each mode, with the latest at the end. */
  tools: Map<string, Tool[]>
  /** Their parts, the latest first. */
  parts: Part[]
}

export const isDirectCall = ({ graph }: { graph: string }): boolean => graph.startsWith(CALL)

const keyOf = (name: string, version: string): string => JSON.stringify([name, version])

const modeOf = (tool: Tool): Mode | undefined =>
  tool.kind === 'action' ? tool.mode : tool.parts?.map(modeOf).find(Boolean)
const modesByList = new WeakMap<readonly Tool[], Mode[]>()

function modesIn(tools: readonly Tool[]): Mode[] {
  const modes = modesByList.get(tools) ?? MODES.filter((mode) => tools.some((tool) => modeOf(tool) === mode))
  modesByList.set(tools, modes)
  return modes
}

export function createCatalog({ graphs = [], schedules, tools: ownTools, mode }: RuntimeOptions): Catalog {
  const scheduled = Array.isArray(schedules) ? schedules.filter((each) => each?.user === undefined) : []
  const given: Graph[] = [
    ...new Set([...graphs, ...scheduled.map((each) => each?.graph).filter((graph) => graph instanceof Object)]),
  ]
  const own = toRegistry(ownTools)
  const shared = new Map<string, Graph>()
  const shelves = new Map<string | undefined, Shelf>()
  const called = new WeakMap<Graph, readonly Tool[]>()
  const parts = new WeakSet<Tool>()
  const callGraphs = new WeakMap<Tool, Graph>()
  for (const graph of given) {
    programOf(graph)
    const key = keyOf(graph.name, graph.version)
    if ((shared.get(key) ?? graph) !== graph) {
      throw new CapstanError('INVALID_GRAPH', `Two graphs are named "${graph.name}" at version ${graph.version}.`, {
        hint: 'Rename one, or give it another version.',
      })
    }
    shared.set(key, graph)
  }
  const lastVersionsFirst = [...Map.groupBy(given, ({ name }) => name).values()].flatMap((all) => all.reverse())
  const tools = firstWins([own, ...lastVersionsFirst.flatMap((graph) => graph.tools ?? [])])

  function shelfOf(user: string | undefined): Shelf {
    const shelf = shelves.get(user) ?? { graphs: new Map(), tools: new Map(), parts: [] }
    shelves.set(user, shelf)
    return shelf
  }

  const graphsOf = (user: string | undefined): Graph[] => [
    ...(shelves.get(user)?.graphs.values() ?? []),
    ...shared.values(),
  ]
  const named = (name: string, user: string | undefined): Graph | undefined =>
    graphsOf(user).findLast((graph) => graph.name === name)
  const stored = (key: string, user: string | undefined): Graph | undefined =>
    shelves.get(user)?.graphs.get(key) ?? shared.get(key)

  function part(name: string, user: string | undefined, mode: Mode | undefined): Tool | undefined {
    const all = [...(shelves.get(user)?.parts ?? []), ...partsOf(tools.list())].filter(({ tool }) => tool.name === name)
    const found = all.find(({ holder }) => modeOf(holder) === mode) ?? all[0]
    if (found?.tool.kind === 'graph') called.set(found.tool.graph as Graph, [found.holder])
    for (const each of found?.holder.parts ?? []) parts.add(each)
    return found?.tool
  }

  function exact({ graph, version, user, modes }: StoredRun): Graph | undefined {
    const known = stored(keyOf(graph, version), user)
    const tool = known ? undefined : part(graph, user, modes?.[0])
    return tool?.kind === 'graph' && tool.graph.version === version ? (tool.graph as Graph) : known
  }
  const successor = ({ graph, version, user }: StoredRun): Graph | undefined =>
    graphsOf(user).findLast((each) => each.name === graph && Object.hasOwn(programOf(each).migrate ?? {}, version))

  const passed = (name: string, user: string | undefined): Tool[] => shelves.get(user)?.tools.get(name) ?? []

  function meant(name: string, user: string | undefined): Tool | undefined {
    const holder = (): Graph | undefined => graphsOf(user).findLast((graph) => graph.tools?.get(name))
    return tools.get(name) ?? passed(name, user).at(-1) ?? holder()?.tools?.get(name)
  }

  function lastUsed(name: string, user: string | undefined, mode: Mode | undefined): Tool | undefined {
    const fits = (tool: Tool): boolean => !mode || (modeOf(tool) ?? mode) === mode
    return passed(name, user).findLast(fits) ?? meant(name, user)
  }

  function modesOf(graph?: Graph): Mode[] {
    const ofGraph = graph && modesIn(called.get(graph) ?? graph.tools?.list() ?? [])
    if (ofGraph?.length) return ofGraph
    return mode ? [mode] : modesIn(own.list())
  }

  function callGraph(tool: Tool): Graph {
    const graph = callGraphs.get(tool) ?? directCall(tool)
    callGraphs.set(tool, graph)
    called.set(graph, [tool])
    return graph
  }

  return {
    tools,
    findTool: (name, user, mode) => (mode ? (part(name, user, mode) ?? lastUsed(name, user, mode)) : meant(name, user)),
    callGraph,
    exact,
    withFields(state) {
      const graph = exact(state.header)
      if (graph && !programOf(graph).builtIn) state.fields = programOf(graph).fields
      return state
    },
    modesOf,
    graphs: () => [...shared.values()],
    drivable() {
      const passedIn = [...shelves.values()].flatMap((shelf) => [...shelf.graphs.values(), ...graphsIn(shelf.parts)])
      return [...new Set([...shared.values(), ...graphsIn(partsOf(tools.list())), ...passedIn])]
    },
    remember(tool, user) {
      for (const each of tool.parts ?? []) {
        parts.add(each)
        if (each.kind === 'graph' && !called.has(each.graph as Graph)) called.set(each.graph as Graph, [tool])
      }
      if (parts.has(tool) || lastUsed(tool.name, user, undefined) === tool) return
      const others = passed(tool.name, user).filter((other) => modeOf(other) !== modeOf(tool))
      const shelf = shelfOf(user)
      shelf.tools.set(tool.name, [...others, tool])
      shelf.parts = partsOf([tool, ...[...shelf.tools.values()].flat()])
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
    find({ graph, version, user, modes }) {
      if (!isDirectCall({ graph })) return successor({ graph, version, user }) ?? exact({ graph, version, user, modes })
      const name = graph.slice(CALL.length)
      const child = named(name, user)
      const tool = lastUsed(name, user, modes?.[0]) ?? (child && asTool(child))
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
