import { append, type Fields, field } from '../graph/field.ts'
import { smallOnes } from '../graph/shape.ts'
import { initialValues, mergeUpdates, restoreValues, type Values } from '../graph/values.ts'
import { freezeDeep } from '../value/freeze.ts'
import type { RunState } from './state.ts'

/** The state of a run's own graph, with the updates that it has yet to see. */
export interface PresentState {
  state: Values
  /** The fields that only the graph's code could give. */
  stateOmits?: string[]
}

/** Undefined for an agent or a direct call, which have no state of the user's. */
export function presentState(run: RunState): PresentState | undefined {
  if (!run.fields && !run.shape) return undefined
  if (run.phase === 'done') return { state: run.output as Values }
  try {
    if (run.fields) return { state: exactState(run, run.fields) }
  } catch {
    // The code no longer fits the journal, and the run will say so when it is driven.
  }
  return run.shape && stateFromJournal(run, {})
}

export function exactState({ root, edits, header }: RunState, fields: Fields): Values {
  const start = root.base ? restoreValues(fields, root.base) : undefined
  const values = root.values ?? start ?? initialValues(fields, root.input, header.graph)
  return mergeUpdates(fields, values, [...root.updates, ...edits])
}

/** The state as far as the journal alone gives it. `similar` lends reducers, and defaults, that it does not describe. */
export function stateFromJournal({ root, edits, shape, noted }: RunState, similar: Fields): PresentState {
  const given = Object.entries(root.input ?? {}).filter(([, value]) => value !== undefined)
  const start: Values = { ...shape?.defaults, ...(root.base ?? Object.fromEntries(given)) }
  const state: Record<string, unknown> = { ...start }
  const omits = new Set(shape?.large?.filter((key) => !Object.hasOwn(start, key)))
  const changes = [...root.updates, ...edits].flatMap((update) => Object.entries(update ?? {}))

  for (const [key, writes] of Map.groupBy(changes, ([key]) => key)) {
    const updates = writes.map(([, value]) => ({ [key]: value }))
    const kind = shape ? shape.reducers?.[key] : 'code'
    const known = kind === 'code' ? similar[key] : field<unknown[]>([], { reduce: kind && append })
    const isNoted = noted.has(key) && !edits.some((edit) => key in edit)
    if (isNoted) state[key] = noted.get(key)
    else if (known && !(kind && omits.has(key))) {
      const first = Object.hasOwn(start, key) ? start[key] : known.initial
      state[key] = mergeUpdates({ [key]: known }, { [key]: first }, updates)[key]
    } else {
      delete state[key]
      omits.add(key)
      continue
    }
    omits.delete(key)
  }
  return { state: freezeDeep(state), ...(omits.size > 0 && { stateOmits: [...omits] }) }
}

/** What a run that comes to rest adds to its journal: the results of the reducers that only its code has. */
export function toNote({ root, shape, written, noted }: RunState): { reduced: Values } | undefined {
  const { values } = root
  if (!shape?.reducers || !values || root.updates.length > 0) return undefined
  const keys = [...written].filter((key) => shape.reducers?.[key] === 'code' && !noted.has(key))
  const reduced = smallOnes(Object.fromEntries(keys.map((key) => [key, values[key]])))
  return Object.keys(reduced).length > 0 ? { reduced } : undefined
}
