import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { suggest } from '../errors/nearest.ts'
import { END, type Link, type NodeDefinition, type RetryOptions, START } from './program.ts'

interface CheckedOptions {
  name: string
  version?: string | number
  limits?: { steps?: number }
  retry?: RetryOptions
  migrate?: object
}

const GRAPH_KEYS = ['name', 'version', 'description', 'state', 'input', 'limits', 'retry', 'migrate']
const NODE_KEYS = {
  node: ['body'],
  parallel: ['branches', 'join', 'collect'],
  map: ['items', 'body', 'concurrency', 'collect'],
}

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

/** Throws `INVALID_GRAPH` for an option of `defineGraph` that could not be obeyed. */
export function checkGraphOptions(options: CheckedOptions): void {
  const { name, version = 1, limits = {}, retry, migrate = {} } = options
  const fail = (problem: string, hint: string): never => {
    throw new CapstanError('INVALID_GRAPH', `Graph "${name}" ${problem}.`, { hint })
  }
  checkOptions(options, GRAPH_KEYS, { of: `graph "${name}"`, code: 'INVALID_GRAPH' })
  checkOptions(limits, ['steps'], { of: `the limits of "${name}"`, code: 'INVALID_GRAPH' })
  if (limits.steps !== undefined && !(limits.steps >= 1)) fail('has a bad limits.steps', 'Set it to 1 or more.')
  const fault = retryFault(retry)
  if (fault) fail('has a bad retry', fault)
  if (typeof migrate !== 'object') fail('has a bad migrate', 'Key each function by the version that it starts from.')
  for (const [from, migration] of Object.entries(migrate)) {
    if (typeof migration !== 'function') fail(`has no function to migrate from version ${from}`, 'Give it one.')
    if (from === String(version)) fail(`migrates from its own version, ${from}`, 'Raise `version`.')
  }
}

function retryFault(retry: RetryOptions | undefined): string | undefined {
  if (!retry) return undefined
  if (!isCount(retry.attempts) && retry.attempts !== Infinity) return 'Set attempts to 1 or more, or to Infinity.'
  checkOptions(retry, ['attempts', 'delayMs', 'maxDelayMs', 'when'], { of: 'retry', code: 'INVALID_GRAPH' })
  const least = retry.attempts === Infinity ? 1 : 0
  const isDelay = (ms: number | undefined): boolean => ms === undefined || (typeof ms === 'number' && ms >= least)
  return isDelay(retry.delayMs) && isDelay(retry.maxDelayMs) ? undefined : `Set its delays to ${least} ms or more.`
}

function nodeFault(node: NodeDefinition): [problem: string, hint: string] | undefined {
  if (!/^[^./#*\\]+$/.test(node.name) || node.name in Object.prototype) {
    return ['has a name that cannot be used', 'Use letters, digits, spaces, "-" and "_".']
  }
  const known = ['kind', 'name', 'retry', 'timeoutMs', ...NODE_KEYS[node.kind]]
  checkOptions(node, known, { of: `node "${node.name}"`, code: 'INVALID_GRAPH' })
  const retry = retryFault(node.retry)
  if (retry) return ['has a bad retry', retry]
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
