import { buffer } from 'node:stream/consumers'
import { CapstanError } from '@capstan/core'
import { decodeText } from '../config/read-text.ts'

/** An argument as given, or all of stdin for `-`. */
export async function textArgument(text: string): Promise<string> {
  return text === '-' ? decodeText(await buffer(process.stdin), 'stdin').trim() : text
}

/** Parses an argument that must be JSON. `what` names it in the error. */
export function jsonArgument(text: string, what: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new CapstanError('USAGE', `${what} is not JSON: ${(cause as Error).message}.`, {
      hint: `Put it in single quotes, as in '{"symbol":"BTC"}'.`,
      cause,
    })
  }
}
