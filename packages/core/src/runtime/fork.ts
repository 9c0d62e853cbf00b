import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { Values } from '../graph/values.ts'
import type { TimedEntry } from '../journal/event.ts'
import { type ForkPoint, forkEntries, forkPoint } from '../journal/fork-entries.ts'
import { checkName, randomHex } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import type { Header } from '../journal/state.ts'
import { isInEffect } from '../task/effect-zone.ts'
import { decode } from '../value/codec.ts'
import { type Host, locate } from './host.ts'
import { launchFrom } from './launch.ts'
import { barError, refuseBarred } from './ownership.ts'
import type { ForkOptions } from './runtime.ts'
import { checkEdit } from './update.ts'

export async function fork(host: Host, runId: string, options: ForkOptions): Promise<Run> {
  const { services, supervisor, catalog, ownership } = host
  if (typeof options?.at !== 'string' || options.at === '') {
    throw new CapstanError('INVALID_FORK', 'Say at which node the fork starts.', { hint: "Pass { at: 'name' }." })
  }
  checkOptions(options, ['at', 'state', 'id', 'user', 'signal', 'wait'], { of: 'runtime.fork' })
  const { at, id = randomHex(16), signal, wait = true } = options
  checkName('id', id)
  const source = await supervisor.load(await locate(host, runId, options.user))
  refuseBarred(ownership, source)
  const { entries } = await services.store.read(source.key)
  const point = forkPoint(runId, entries.map(decode) as TimedEntry[], at)
  const { version } = point.state.header
  const graph = catalog.find(point.state.header)
  if (!graph) throw barError(point.state.header, 'unknown-graph')
  const update = await checkState(host, point, options.state)

  const { schedule: _, origin: __, ...inherited } = source.header
  const header: Header = {
    ...inherited,
    id,
    version,
    project: services.project,
    fork: { of: runId, at: point.start.path, ...(update && { state: update }) },
    ...(isInEffect() && { origin: 'nested' }),
    at: services.clock.now(),
  }
  return launchFrom(host, graph, { header, entries: forkEntries(point, header, update) }, { signal, wait })
}

async function checkState({ catalog }: Host, { state, start }: ForkPoint, given: unknown): Promise<Values | undefined> {
  if (given === undefined || (typeof given === 'object' && Object.keys(given ?? {}).length === 0)) return undefined
  const call = start.parent === undefined ? undefined : state.calls.get(start.parent)
  const { user } = state.header
  const { version } = (call?.args ?? state.header) as { version: string }
  const name = call?.name ?? state.header.graph
  const graph = catalog.exact({ graph: name, version, user })
  if (!graph) {
    throw new CapstanError('UNKNOWN_GRAPH', `The fork's state is checked by version ${version} of "${name}".`, {
      hint: 'Add it to `graphs`. Nothing was changed.',
    })
  }
  if (!call?.child) return checkEdit(state, graph, given)
  const { child } = call
  return checkEdit({ ...state, root: child, edits: [], header: { ...state.header, input: child.input } }, graph, given)
}
