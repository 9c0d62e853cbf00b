import { callTool } from '../engine/call-tool.ts'
import { scopeOf } from '../engine/node-context.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { asTool } from '../graph/as-tool.ts'
import { defineGraph } from '../graph/define-graph.ts'
import { field } from '../graph/field.ts'
import type { Graph } from '../graph/graph.ts'
import { END, programOf, START, withProgram } from '../graph/program.ts'
import { toRegistry } from '../registry/create-registry.ts'
import type { Registry, Tools } from '../registry/registry.ts'
import type { Tool } from '../tool/tool.ts'

const CALL = 'call:'

/** The code that a runtime has: its graphs by name and version, and its tools by name. */
export interface Catalog {
  tools: Registry
  graphs(): Graph[]
  /** A graph that was passed in or named. One that is passed in is remembered, so that its runs can be resumed. */
  graph(given: Graph | string): Graph
  /** The graph of a stored run, if this runtime has that version. */
  find(run: { graph: string; version: string }): Graph | undefined
  findTool(name: string): Tool | undefined
  remember(tool: Tool): void
  /** The one-node graph that calls a tool directly. */
  callGraph(tool: Tool): Graph
}

export const isDirectCall = ({ graph }: { graph: string }): boolean => graph.startsWith(CALL)

export function createCatalog(given: readonly Graph[], ownTools: Tools | undefined): Catalog {
  const graphs = new Map<string, Graph>()
  const seen = new Map<string, Tool>()
  const callGraphs = new WeakMap<Tool, Graph>()
  const keyOf = (name: string, version: string): string => JSON.stringify([name, version])
  const keep = (graph: Graph): Graph => {
    programOf(graph)
    graphs.set(keyOf(graph.name, graph.version), graph)
    return graph
  }
  for (const graph of given.map(keep)) {
    if (graphs.get(keyOf(graph.name, graph.version)) !== graph) {
      throw new CapstanError('INVALID_GRAPH', `Two graphs are named "${graph.name}" at version ${graph.version}.`, {
        hint: 'Rename one, or give it another version.',
      })
    }
  }
  const tools = firstWins([toRegistry(ownTools), ...given.flatMap((graph) => graph.tools ?? [])])
  const named = (name: string): Graph | undefined => [...graphs.values()].findLast((graph) => graph.name === name)

  function findTool(name: string): Tool | undefined {
    return (
      seen.get(name) ??
      tools.get(name) ??
      [...graphs.values()].find((graph) => graph.tools?.get(name))?.tools?.get(name)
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
    graphs: () => [...graphs.values()],
    remember: (tool) => void seen.set(tool.name, tool),
    graph(graph) {
      const found = typeof graph === 'string' ? named(graph) : keep(graph)
      if (found) return found
      const names = [...new Set([...graphs.values()].map(({ name }) => name))]
      throw new CapstanError('UNKNOWN_GRAPH', `This runtime has no graph "${graph}".`, {
        hint: suggest(String(graph), names),
      })
    },
    find(run) {
      if (!isDirectCall(run)) return graphs.get(keyOf(run.graph, run.version))
      const name = run.graph.slice(CALL.length)
      const child = named(name)
      const tool = findTool(name) ?? (child && asTool(child))
      return tool && callGraph(tool)
    },
  }
}

function directCall(tool: Tool): Graph {
  const graph = defineGraph({ name: CALL + tool.name, state: { result: field<unknown>(undefined) } })
    .node('call', async (_, ctx) => {
      const scope = scopeOf(ctx)
      return { result: await callTool(scope, tool, scope.frame.input) }
    })
    .edge(START, 'call')
    .edge('call', END)
    .compile()
  const program = programOf(graph)
  return withProgram(graph as Graph, { ...program, begin: () => program.begin({}), output: ({ result }) => result })
}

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
