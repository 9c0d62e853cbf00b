import { CapstanError } from './capstan-error.ts'
import { suggest } from './nearest.ts'

/**
 * Refuses an option that is not among `known`, naming the nearest one. A misspelt guard that was ignored would be off.
 *
 * @internal
 *
 * @example
 * checkOptions(options, ['policy', 'store'], { of: 'createRuntime' })
 */
export function checkOptions(
  options: object,
  known: readonly string[],
  { of, code = 'INVALID_OPTION' }: { of: string; code?: string },
): void {
  for (const key in options) {
    if (known.includes(key)) continue
    const shown = JSON.stringify(key.slice(0, 100))
    throw new CapstanError(code, `There is no option ${shown} in ${of}.`, { hint: suggest(key, known) })
  }
}
