import { CapstanError, suggest } from '@capstan/core'

/** Refuses an unknown option. A misspelt `user`, `only` or `needsApproval` would quietly remove a guard. */
export function checkKeys<Options extends object>(options: Options, known: readonly (keyof Options & string)[]): void {
  const stray = Object.keys(options).find((key) => !known.some((name) => name === key))
  if (stray === undefined) return
  throw new CapstanError('INVALID_OPTION', `There is no option "${stray}".`, { hint: suggest(stray, known) })
}
