import { CapstanError, type Graph, inertText, type Runtime, toJsonSchema, toMachineConfig } from '@capstan/core'
import { defaultsOf } from '@capstan/core/testing'
import { z } from 'zod'
import * as shape from '../openapi/shapes.ts'
import { name, type Route, route } from './route.ts'

/** The graphs that can be started. They are the same for every user. */
export const graphRoutes: Route[] = [
  route({
    id: 'listGraphs',
    method: 'GET',
    path: '/graphs',
    summary: 'List the graphs and agents, with their inputs and state machines.',
    reply: z.object({ graphs: z.array(shape.graph) }),
    handle: ({ runtime }) => ({ graphs: runtime.graphs.map(describe) }),
  }),
  route({
    id: 'getGraph',
    method: 'GET',
    path: '/graphs/{name}',
    summary: 'Describe one graph.',
    query: z.strictObject({ version: name.optional().describe('Default: the one that new runs use.') }),
    reply: shape.graph,
    handle: ({ runtime, param, query }) => describe(findGraph(runtime, param, query.version)),
  }),
]

/** The runtime's graph of that name: the last given, unless a version is named. */
export function findGraph(runtime: Runtime, name: string, version?: string): Graph {
  const graph = runtime.graphs.findLast((each) => each.name === name && (version ?? each.version) === each.version)
  if (graph) return graph
  const wanted = inertText(version === undefined ? name : `${name}@${version}`)
  throw new CapstanError('GRAPH_NOT_FOUND', `This server has no graph "${wanted}".`, {
    hint: 'GET /graphs lists them.',
  })
}

function describe(graph: Graph): z.infer<typeof shape.graph> {
  const { name, version, kind, description } = graph
  const input = toJsonSchema(graph.input)
  const defaults = kind === 'graph' ? defaultsOf(graph) : {}
  return { name, version, kind, description, input, defaults, machine: { ...toMachineConfig(graph) } }
}
