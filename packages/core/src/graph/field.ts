/** One key of a graph's state. */
export interface Field<Value = unknown, Required extends boolean = boolean> {
  readonly required: Required
  readonly initial: Value | undefined
  reduce?(current: Value, update: Value): Value
}

/** The fields of a graph, by key. */
export type Fields = Record<string, Field>

/** The state that a graph's fields describe. */
export type StateOf<F extends Fields> = { [Key in keyof F]: F[Key] extends Field<infer Value> ? Value : never }

type RequiredKeys<F extends Fields> = { [Key in keyof F]: F[Key]['required'] extends true ? Key : never }[keyof F]

/** A run's input: the fields that have no default, and any others. */
export type InputOf<F extends Fields> = Pick<StateOf<F>, RequiredKeys<F>> & Partial<StateOf<F>>

/**
 * A field with no default: every run must be given it. `field(value)` has a default. An update replaces the value,
 * unless there is a `reduce`, which must be pure: it runs again on each resume.
 *
 * @example
 * const state = { symbol: field<string>(), stake: field('100'), spent: field(0, { reduce: (sum, more) => sum + more }) }
 */
export function field<Value>(): Field<Value, true>
/** A field with a default. `reduce` merges an update into it, and must be pure; without it an update replaces it. */
export function field<Value>(
  initial: Value,
  options?: { reduce?: NoInfer<(current: Value, update: Value) => Value> },
): Field<Value, false>
export function field(...args: [unknown?, Pick<Field, 'reduce'>?]): Field {
  return { required: args.length === 0, initial: args[0], reduce: args[1]?.reduce }
}

/**
 * The reducer that adds an update's items to the end of a list.
 *
 * @example
 * const log = field<string[]>([], { reduce: append })
 */
export function append<Item>(current: readonly Item[], update: readonly Item[]): Item[] {
  return [...current, ...update]
}
