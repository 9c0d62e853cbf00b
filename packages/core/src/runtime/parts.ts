import type { Graph } from '../graph/graph.ts'
import type { Tool } from '../tool/tool.ts'

/** A tool that only another tool uses, with that tool. */
export interface Part {
  tool: Tool
  holder: Tool
}

const partsByList = new WeakMap<readonly Tool[], Part[]>()

/** The parts of some tools. They carry on work that was begun, and no call by name reaches them. */
export function partsOf(tools: readonly Tool[]): Part[] {
  const parts =
    partsByList.get(tools) ?? tools.flatMap((holder) => holder.parts?.map((tool) => ({ tool, holder })) ?? [])
  partsByList.set(tools, parts)
  return parts
}

/** The graphs among them. */
export const graphsIn = (parts: readonly Part[]): Graph[] =>
  parts.flatMap(({ tool }) => (tool.kind === 'graph' ? (tool.graph as Graph) : []))
