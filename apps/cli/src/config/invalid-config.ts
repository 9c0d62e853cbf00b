import { CapstanError } from '@capstan/core'

/** The refusal of a setting. `where` is a file and line, a variable or a flag. */
export function invalidConfig(where: string, problem: string, hint?: string): CapstanError {
  return new CapstanError('INVALID_CONFIG', `${where}: ${problem}`, { hint })
}
