import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import { checkUpdate, mergeUpdates, type Values } from '../graph/values.ts'
import { exactState } from '../journal/present-state.ts'
import type { RunState } from '../journal/state.ts'
import { toJsonSchema } from '../tool/to-json-schema.ts'
import { validate } from '../tool/validate.ts'
import { type Host, locate } from './host.ts'
import { refuseBarred } from './ownership.ts'
import type { UpdateOptions } from './runtime.ts'
import { refuseEnded, tell } from './tell.ts'

/** Journals a change to a run's state. The engine merges it when the present node has ended. */
export async function update(host: Host, id: string, given: unknown, options: UpdateOptions = {}): Promise<RunState> {
  const { catalog, supervisor, services } = host
  checkOptions(options, ['user', 'by'], { of: 'runtime.update' })
  const { user, by = user } = options
  const key = await locate(host, id, user)
  let state = await supervisor.load(key)
  // A run that a backup holds may be put right before it is released.
  refuseBarred(host.ownership, { ...state, header: { ...state.header, held: false } })
  // The caller means the present version's fields.
  const isOutdated = catalog.find(state.header) !== catalog.exact(state.header)
  if (state.phase === 'waiting' && isOutdated) state = (await supervisor.advance(key)).state

  await tell(host, state, async () => {
    refuseEnded(state)
    const graph = catalog.exact(state.header)
    if (!graph) throw lacksGraph(state)
    const checked = await checkEdit(state, graph, given)
    const who = by === undefined ? {} : { by: String(by) }
    return {
      entries: [{ type: 'run.updated', update: checked, ...who, path: '', at: services.clock.now() }],
      sync: true,
    }
  })
  return supervisor.load(key)
}

function lacksGraph({ header: { id, graph, version } }: RunState): CapstanError {
  return new CapstanError('UNKNOWN_GRAPH', `An update of run ${id} is checked by version ${version} of "${graph}".`, {
    hint: 'Add it to `graphs`. The run is unchanged.',
  })
}

const invalid = (problem: string): CapstanError =>
  new CapstanError('INVALID_UPDATE', problem, { hint: 'The run is unchanged.' })

export async function checkEdit(state: RunState, graph: Graph, given: unknown): Promise<Values> {
  const { fields, builtIn, validates } = programOf(graph)
  if (builtIn) throw invalid(`"${graph.name}" is an agent or a tool, and has no state to update.`)
  const edit = checkUpdate(fields, given, 'runtime.update')
  if (!edit || Object.keys(edit).length === 0) throw invalid('The update names no field.')
  const before = exactState(state, fields)
  let after: Values
  try {
    after = mergeUpdates(fields, before, [edit])
  } catch (error) {
    throw invalid(`A reducer refused the update: ${toErrorInfo(error).message}`)
  }

  const described = validates ? ((toJsonSchema(graph.input).properties ?? {}) as object) : {}
  const [inSchema, others] = [true, false].map((is) => Object.keys(edit).filter((key) => key in described === is))
  for (const key of others ?? []) {
    const known = [before[key], fields[key]?.initial].filter((value) => value !== undefined && value !== null)
    const isCleared = after[key] === undefined || after[key] === null
    const fits = isCleared ? known.length < 2 && !fields[key]?.required : known.map(kindOf).includes(kindOf(after[key]))
    if (known.length > 0 && !fits) throw invalid(`"${key}" holds ${kindOf(known[0])}, not ${kindOf(after[key])}.`)
  }
  if (inSchema?.length) {
    const asInput = {
      ...(state.header.input as object),
      ...Object.fromEntries(inSchema.map((key) => [key, after[key]])),
    }
    const checked = await validate(
      graph.input,
      Object.fromEntries(Object.entries(asInput).filter(([key]) => key in fields)),
    )
    if (!checked.ok) throw invalid(`The update does not fit the input of "${graph.name}". ${checked.message}`)
  }
  return edit
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return 'nothing'
  if (typeof value === 'string') return 'text'
  if (Array.isArray(value)) return 'a list'
  const name = typeof value === 'object' ? (value.constructor?.name ?? 'Object') : typeof value
  return name === 'Object' ? 'an object' : `a ${name}`
}
