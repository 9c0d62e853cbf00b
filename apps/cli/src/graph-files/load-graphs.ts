import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { CapstanError, type Graph, type Schedule, suggest, type Tool } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { hookImports } from './hooks.ts'
import { inVersionOrder } from './version-order.ts'

/** What a user's file offers. */
export interface GraphFile {
  path: string
  /** Its exported graphs and agents, in version order. */
  graphs: Graph[]
  /** The one that is its default export. */
  main: Graph | undefined
  /** Its exported tools and actions. */
  tools: Tool[]
  /** Its exported schedules. Their graphs are among `graphs`. */
  schedules: Schedule[]
}

let hooked = false

/** Imports a TypeScript or JavaScript file. Packages of ours that it has not installed are lent by the command. */
export async function loadGraphFile(path: string, settings: Settings): Promise<GraphFile> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new CapstanError('FILE_UNREADABLE', `Cannot read ${path}: there is no such file.`)
  }
  if (!hooked) hookImports(settings)
  hooked = true
  let exports: Record<string, unknown>
  try {
    exports = await import(pathToFileURL(path).href)
  } catch (cause) {
    if (cause instanceof CapstanError) throw cause
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new CapstanError('INVALID_GRAPH_FILE', `${path} could not be loaded: ${reason}`, { cause })
  }
  // The file may have its own copy of core, so its exports are known by their shape.
  const exported = [...new Set([exports.default, ...Object.values(exports)].flat())]
  const schedules = exported.filter((value) => typeof (value as Schedule | undefined)?.cron === 'string') as Schedule[]
  const values = [...new Set([...exported, ...schedules.map(({ graph }) => graph)])]
  const ofKind = (...kinds: string[]) =>
    values.filter((value) => kinds.includes((value as Graph | undefined)?.kind ?? ''))
  const graphs = ofKind('graph', 'agent').filter((value) => !('inputSchema' in (value as object))) as Graph[]
  const tools = ofKind('function', 'action', 'graph').filter((value) => 'inputSchema' in (value as object)) as Tool[]
  if (graphs.length + tools.length === 0) {
    throw new CapstanError('INVALID_GRAPH_FILE', `${path} exports no graph.`, {
      hint: 'Export the result of defineGraph(…).compile() or defineAgent(…).',
    })
  }
  const main = graphs.find((graph) => graph === exports.default)
  return { path, graphs: inVersionOrder(graphs), main, tools, schedules }
}

/** The graph that is meant: the one named, else the default export, else the only one. Of several versions, the highest. */
export function pickGraph({ path, graphs, main }: GraphFile, name?: string): Graph {
  const names = [...new Set(graphs.map((graph) => graph.name))]
  if (name === undefined && main) return main
  const graph = graphs.findLast((graph) => graph.name === (name ?? (names.length === 1 ? names[0] : undefined)))
  if (graph) return graph
  if (name !== undefined)
    throw new CapstanError('USAGE', `${path} has no graph called "${name}".`, { hint: suggest(name, names) })
  if (names.length === 0) throw new CapstanError('INVALID_GRAPH_FILE', `${path} exports tools and no graph.`)
  throw new CapstanError('USAGE', `${path} exports several graphs.`, {
    hint: `Choose with --graph: ${names.join(', ')}.`,
  })
}
