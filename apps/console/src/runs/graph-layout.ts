import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre'

/** What is drawn of a graph's XState configuration. */
export interface Machine {
  states: Record<string, { meta?: { kind?: string; branches?: string[] }; on?: Record<string, { target: string }> }>
}

/** A graph with a place for everything. A node's `x` and `y` are its centre; an edge's `path` is SVG path data. */
export interface Drawing {
  width: number
  height: number
  nodes: { name: string; label: string; note: string; x: number; y: number; width: number; height: number }[]
  edges: { from: string; to: string; event: string; path: string }[]
}

/** The state that every machine begins in. */
export const START = '__start__'
/** The state that every machine ends in. */
export const END = '__end__'

const CHAR_WIDTH = 7.8
const cut = (text: string) => (text.length > 30 ? `${text.slice(0, 29)}…` : text)

/** Lays a machine out from top to bottom. */
export function layOut({ states }: Machine): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true })
  graph.setGraph({ rankdir: 'TB', ranksep: 44, nodesep: 36, marginx: 30, marginy: 10 })

  // A graph that loops for ever never reaches its end.
  const ends = Object.values(states).some(({ on = {} }) => Object.values(on).some(({ target }) => target === END))
  const drawn = Object.entries(states).filter(([name]) => ends || name !== END)
  const nodes = drawn.map(([name, { meta }]) => {
    const terminal = name === START || name === END
    const label = cut(terminal ? name.replaceAll('_', '') : name)
    const note = cut(meta?.branches?.join(' · ') ?? (meta?.kind === 'map' ? 'for each item' : ''))
    const width = terminal ? 58 : Math.max(96, label.length * CHAR_WIDTH + 30, note.length * 6 + 24)
    const size = { width, height: terminal ? 24 : note ? 52 : 38 }
    graph.setNode(name, { ...size })
    return { name, label, note, ...size }
  })
  const edges = Object.entries(states).flatMap(([from, { on = {} }]) =>
    Object.entries(on).map(([event, { target }]) => ({ from, to: target, event })),
  )
  for (const { from, to, event } of edges) if (from !== to) graph.setEdge(from, to, {}, event)
  layout(graph)

  const placed = (name: string) => ({ x: 0, y: 0, ...graph.node(name) })
  return {
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    nodes: nodes.map((node) => ({ ...node, x: placed(node.name).x, y: placed(node.name).y })),
    edges: edges.map(({ from, to, event }) => {
      const path = from === to ? loop(placed(from)) : curve(graph.edge(from, to, event).points ?? [])
      return { from, to, event, path }
    }),
  }
}

/** An edge from a node to itself, in the gap at its right. Dagre's own is a spike. */
function loop({ x, y, width }: { x: number; y: number; width: number }): string {
  const side = x + width / 2
  return `M${side},${y - 9} C${side + 32},${y - 20} ${side + 32},${y + 20} ${side},${y + 9}`
}

/** A smooth path from the first point to the last, drawn towards those between. */
function curve(points: readonly { x: number; y: number }[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1]
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${x},${y}`
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`
    })
    .join(' ')
}
