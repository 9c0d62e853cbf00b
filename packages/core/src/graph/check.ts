import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { END, type Link, type NodeDefinition, START } from './program.ts'

const targetsOf = (link: Link): readonly string[] => (link.kind === 'route' ? link.targets : [link.to])

const show = (name: string): string => (name === START ? 'START' : name === END ? 'END' : `"${name}"`)
const isCount = (value: number): boolean => Number.isInteger(value) && value >= 1

/** Throws `INVALID_GRAPH`, naming the first fault in a graph's shape. */
export function checkGraph(graph: string, nodes: readonly NodeDefinition[], links: readonly Link[]): void {
  const fail = (problem: string, hint: string): never => {
    throw new CapstanError('INVALID_GRAPH', `Graph "${graph}": ${problem}.`, { hint })
  }
  const exits = new Map<string, Link[]>([[START, []]])
  for (const node of nodes) {
    if (exits.has(node.name) || node.name === END) fail(`${show(node.name)} is defined twice`, 'Rename one.')
    const fault = nodeFault(node)
    if (fault) fail(`node "${node.name}" ${fault[0]}`, fault[1])
    exits.set(node.name, [])
  }
  const names = nodes.map((node) => node.name)
  for (const link of links) {
    const unknown = exits.has(link.from)
      ? targetsOf(link).find((to) => to !== END && (to === START || !exits.has(to)))
      : link.from
    if (unknown !== undefined) fail(`an edge names the unknown node ${show(unknown)}`, suggest(unknown, names))
    exits.get(link.from)?.push(link)
  }
  for (const [name, own] of exits) {
    const errors = own.filter((link) => link.kind === 'error').length
    if (own.length - errors > 1 || errors > 1) {
      fail(`${show(name)} has more than one way out`, 'Use .route to choose one, or .parallel to run several.')
    }
  }
  const reached = new Set([START])
  for (const name of reached) for (const to of exits.get(name)?.flatMap(targetsOf) ?? []) reached.add(to)
  for (const [name, own] of exits) {
    if (!reached.has(name)) fail(`${show(name)} is unreachable`, 'Add an edge to it, or remove it.')
    if (!own.some((link) => link.kind !== 'error' && targetsOf(link).length > 0)) {
      fail(`${show(name)} is a dead end`, 'Add an edge from it, to a node or to END.')
    }
  }
}

function nodeFault(node: NodeDefinition): [problem: string, hint: string] | undefined {
  if (!/^[^./#*\\]+$/.test(node.name) || node.name in Object.prototype) {
    return ['has a name that cannot be used', 'Use letters, digits, spaces, "-" and "_".']
  }
  if (node.retry && !isCount(node.retry.attempts)) return ['has a bad retry', 'Set attempts to 1 or more.']
  if (node.timeoutMs !== undefined && !(node.timeoutMs > 0)) return ['has a bad timeoutMs', 'Set it above zero.']
  if (node.kind === 'map' && node.concurrency !== undefined && !(node.concurrency >= 1)) {
    return ['has a bad concurrency', 'Set it to 1 or more.']
  }
  if (node.kind !== 'parallel') return undefined
  const count = Object.keys(node.branches).length
  const { join = 'all' } = node
  if (count > 0 && (join === 'all' || join === 'any' || (isCount(join) && join <= count))) return undefined
  return [`has a join that can never fire`, `It has ${count} branches: join "all", "any" or a count up to that.`]
}
