import { CapstanError, checkOptions, type Schema, suggest } from '@capstan/core'

/** Options for taking in another framework's tools. */
export interface ImportOptions {
  /** The tools that only read. Only those are retried, or run again after a crash. */
  readOnly?: readonly string[]
  /** The tools that a person must approve. */
  needsApproval?: readonly string[]
  /** Time allowed for one call. Default: the runtime's. */
  timeoutMs?: number
}

/** Refuses a misspelt name, which in `needsApproval` would let a tool run unasked. */
export function checkNames(options: ImportOptions, names: readonly string[]): void {
  checkOptions(options, ['readOnly', 'needsApproval', 'timeoutMs'], { of: 'the adapter' })
  const { readOnly = [], needsApproval = [] } = options
  const stray = [...readOnly, ...needsApproval].find((name) => !names.includes(name))
  if (stray === undefined) return
  throw new CapstanError('UNKNOWN_TOOL', `The options name a tool "${stray}" that was not given.`, {
    hint: suggest(stray, names),
  })
}

/** Whether a schema is one that we can both validate with and describe, such as one from Zod 4. */
export function isStandardSchema(schema: unknown): schema is Schema {
  return (schema as { '~standard'?: { jsonSchema?: unknown } } | undefined)?.['~standard']?.jsonSchema !== undefined
}
