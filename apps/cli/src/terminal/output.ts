import { styleText } from 'node:util'
import { type ErrorInfo, redact, toJson } from '@capstan/core'
import { safeJson, safeQuote, safeText } from './safe-text.ts'

type Tone = 'dim' | 'yellow' | 'red' | 'bold'

/** Writes a piece of the result to stdout. Like all that follows, it hides secrets and drops control characters. */
export function write(text: string): void {
  process.stdout.write(safeText(redact(text)))
}

/** Writes a line of the result to stdout. */
export function print(text = ''): void {
  write(`${text}\n`)
}

/** Writes the one JSON value of `--json` to stdout. */
export function printJson(value: unknown): void {
  process.stdout.write(`${safeJson(redact(toJson(value, 2)))}\n`)
}

/** Writes a line of progress to stderr, so that stdout holds the result alone. */
export function note(text: string, tone: Tone = 'dim'): void {
  const line = safeText(redact(text))
  const coloured = process.stderr.isTTY && process.stderr.hasColors()
  process.stderr.write(`${coloured ? styleText(tone, line, { validateStream: false }) : line}\n`)
}

/** Tells of a problem that does not stop the command. */
export function warn(text: string): void {
  note(`Warning: ${safeQuote(redact(text))}`, 'yellow')
}

/** Tells of a failure, whose message may hold anybody's text. */
export function complain({ code, message }: ErrorInfo): void {
  note(`Error: ${safeQuote(redact(`${message} [${code}]`))}`, 'red')
}
