import { CapstanError, parseJson } from '@capstan/core'
import { readStream } from '../config/read-text.ts'

const MAX_STDIN_MB = 16

/** An argument as given, or all of stdin for `-`. */
export async function textArgument(text: string): Promise<string> {
  return text === '-' ? (await readStream(process.stdin, 'stdin', MAX_STDIN_MB)).trim() : text
}

/** Parses an argument that must be JSON. `what` names it in the error. */
export function jsonArgument(text: string, what: string): unknown {
  try {
    return parseJson(text)
  } catch (cause) {
    if (cause instanceof CapstanError) throw new CapstanError('USAGE', cause.message, { cause })
    const reason = cause instanceof RangeError ? 'it is nested too deeply' : (cause as Error).message
    throw new CapstanError('USAGE', `${what} is not JSON: ${reason}.`, {
      hint: `Put it in single quotes, as in '{"symbol":"BTC"}'.`,
      cause,
    })
  }
}

/** Reads an argument, or stdin for `-`, that must be a JSON object. */
export async function objectArgument(text: string, what: string): Promise<Record<string, unknown>> {
  const value = jsonArgument(await textArgument(text), what)
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>
  throw new CapstanError('USAGE', `${what} is not a JSON object.`, { hint: `Name the fields, as in '{"cost":"200"}'.` })
}
