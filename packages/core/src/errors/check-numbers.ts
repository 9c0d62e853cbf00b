import { CapstanError } from './capstan-error.ts'

/** Refuses an option that is given, and is not a number of at least its entry in `least`. */
export function checkNumbers(options: object, least: Record<string, number>, of: string): void {
  for (const [key, value] of Object.entries(options)) {
    const floor = least[key]
    if (floor === undefined || value === undefined || (typeof value === 'number' && value >= floor)) continue
    throw new CapstanError('INVALID_OPTION', `In ${of}, ${key} must be at least ${floor}, not ${value}.`)
  }
}
