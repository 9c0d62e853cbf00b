import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'

/**
 * Each field of a graph's state with its default, which is undefined for one that a run must be given.
 *
 * @example
 * const { symbol } = defaultsOf(bot)
 */
export function defaultsOf(graph: Graph): Record<string, unknown> {
  return Object.fromEntries(Object.entries(programOf(graph).fields).map(([key, { initial }]) => [key, initial]))
}
