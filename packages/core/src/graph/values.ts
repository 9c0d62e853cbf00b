import { CapstanError } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { copyValue } from '../value/copy.ts'
import { freezeDeep } from '../value/freeze.ts'
import { append, type Fields } from './field.ts'

/** A graph's state at run time. It is frozen, so that a node cannot change it behind the journal's back. */
export type Values = Readonly<Record<string, unknown>>

/** What a node or its branches returned, in the order of merging. */
export type Updates = (Values | undefined)[]

const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function checkKeys(fields: Fields, record: Values, code: string, label: string): void {
  for (const key in record) {
    if (Object.hasOwn(fields, key)) continue
    throw new CapstanError(code, `${label} has the key "${key}", which is not in the state.`, {
      hint: suggest(key, Object.keys(fields)),
    })
  }
}

/** The state that a run starts from. Throws `INVALID_INPUT`. */
export function initialValues(fields: Fields, input: unknown, graph: string): Values {
  const given = input ?? {}
  const label = `The input of "${graph}"`
  if (!isRecord(given)) throw new CapstanError('INVALID_INPUT', `${label} must be an object of state fields.`)
  checkKeys(fields, given, 'INVALID_INPUT', label)
  const values = Object.entries(fields).map(([key, { required, initial }]) => {
    if (given[key] !== undefined) return [key, given[key]]
    if (!required) return [key, initial]
    throw new CapstanError('INVALID_INPUT', `${label} lacks "${key}".`, {
      hint: 'Pass it, or give the field a default.',
    })
  })
  return copyValue(Object.fromEntries(values), label, { freeze: true })
}

/** The whole state, from the fields that were written. The rest have their present defaults. */
export function restoreValues(fields: Fields, written: Values): Values {
  const defaults = Object.entries(fields).flatMap(([key, { required, initial }]) => {
    if (Object.hasOwn(written, key)) return [[key, undefined]]
    if (!required) return [[key, initial]]
    throw new CapstanError('INVALID_INPUT', `The state lacks "${key}".`, { hint: 'Give the field a default.' })
  })
  return Object.freeze({ ...copyValue(Object.fromEntries(defaults), 'A default', { freeze: true }), ...written })
}

/** A frozen copy of what a node returned. Throws when it is not an update of these fields. */
export function checkUpdate(fields: Fields, update: unknown, path: string): Values | undefined {
  if (update === undefined || update === null) return undefined
  const label = `The update from "${path}"`
  if (!isRecord(update)) {
    throw new CapstanError('INVALID_UPDATE', `${label} is not an object.`, {
      hint: 'Return an object of state keys, or nothing.',
    })
  }
  checkKeys(fields, update, 'INVALID_UPDATE', label)
  return copyValue(update, label, { freeze: true })
}

/** The state after some updates, in order. A key set to undefined clears a plain field, and skips a reducer. */
export function mergeUpdates(fields: Fields, values: Values, updates: readonly (Values | undefined)[]): Values {
  const next = { ...values }
  let reduced: Set<string> | undefined
  for (const update of updates) {
    for (const key in update) {
      const value = update[key]
      const reduce = fields[key]?.reduce
      if (reduce === undefined) next[key] = value
      else if (value === undefined) continue
      else if (reduce === append && !Array.isArray(value)) {
        throw new CapstanError('INVALID_UPDATE', `"${key}" is appended to, so its update must be a list.`)
      } else if (reduce === append && reduced?.has(key)) {
        // The list is already our own copy, so a wide map appends in linear time.
        for (const item of value as unknown[]) (next[key] as unknown[]).push(item)
      } else {
        next[key] = reduce(next[key], value)
        reduced ??= new Set()
        reduced.add(key)
      }
    }
  }
  // What is appended is frozen already, and the list may be long.
  for (const key of reduced ?? []) (fields[key]?.reduce === append ? Object.freeze : freezeDeep)(next[key])
  return Object.freeze(next)
}
