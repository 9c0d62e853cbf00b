/** Where a run stands, in the terms of one version of its graph. `node` is the one that it is in, or about to start. */
export interface Standing {
  state: Readonly<Record<string, unknown>>
  node: string
}

/** Turns a run of one version into a run of the next. It must be pure. Give `state` the old version's type. */
export type Migration = { migrate(old: Standing): Standing }['migrate']

/** The migrations that lead from a version to the present one, in order. Empty if there is no way. */
export function migrationsFrom(migrate: Record<string, Migration> | undefined, version: string): Migration[] {
  const all = Object.entries(migrate ?? {}).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
  const first = all.findIndex(([from]) => from === version)
  return first < 0 ? [] : all.slice(first).map(([, migration]) => migration)
}
