import type { Graph } from './graph.ts'
import { END, type MachineConfig, programOf, START } from './program.ts'

/**
 * A graph's machine as plain XState config, for visualisers and model-based tests.
 *
 * @example
 * console.log(Object.keys(toMachineConfig(bot).states))
 */
export function toMachineConfig(graph: Graph): MachineConfig {
  return structuredClone(programOf(graph).config)
}

/**
 * A graph as a Mermaid flowchart. Routes are dotted, and error routes are labelled.
 *
 * @example
 * console.log(toMermaid(bot))
 */
export function toMermaid(graph: Graph): string {
  const states = Object.entries(programOf(graph).config.states)
  const ids = new Map(states.map(([name], index) => [name, `n${index}`]))
  const nodes = states.map(([name, { meta }]) => {
    if (name === START || name === END) return `${ids.get(name)}([${name === START ? 'start' : 'end'}])`
    if (meta?.kind === 'node') return `${ids.get(name)}["${label(name)}"]`
    return `${ids.get(name)}[["${label(`${name}: ${meta?.branches?.join(', ') ?? 'for each item'}`)}"]]`
  })
  const edges = states.flatMap(([name, { on = {} }]) =>
    Object.entries(on).map(([event, { target }]) => {
      const arrow = event === 'next' ? '-->' : event === 'error' ? '-. error .->' : '-.->'
      return `${ids.get(name)} ${arrow} ${ids.get(target)}`
    }),
  )
  return ['flowchart TD', ...[...nodes, ...edges].map((line) => `  ${line}`)].join('\n')
}

const label = (text: string): string => text.replace(/[^\p{L}\p{N} _,:-]/gu, (char) => `#${char.codePointAt(0)};`)
