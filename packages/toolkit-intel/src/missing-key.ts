import { CapstanError } from '@capstan/core'

/** The error of a tool whose service has no key. It names the option, never a value. */
export function missingKey(service: string, option: string): CapstanError {
  return new CapstanError('MISSING_KEY', `The key for ${service} is missing or incomplete.`, {
    hint: `Ask the user to set ${option} in the intel toolkit's options. Tools of the other services are not affected.`,
  })
}
