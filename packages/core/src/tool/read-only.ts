import type { Action, Tool } from './tool.ts'

/** A toolkit without its actions. Whether any other tool only reads is known at run time, so each may be absent. */
export type ReadOnlyToolkit<Kit> = {
  [Key in keyof Kit as NonNullable<Kit[Key]> extends Action ? never : Key]?: Kit[Key]
}

/**
 * The tools of a toolkit that only read.
 *
 * @example
 * const reads = readOnly(cexToolkit({ trading: 'paper' }))
 */
export function readOnly<Kit extends { [Key in keyof Kit]: Tool | undefined }>(toolkit: Kit): ReadOnlyToolkit<Kit> {
  const tools = Object.entries<Tool | undefined>(toolkit).filter(([, tool]) => tool?.readOnly === true)
  return Object.fromEntries(tools) as ReadOnlyToolkit<Kit>
}
