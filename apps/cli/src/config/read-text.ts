import { readFileSync, statSync } from 'node:fs'
import { CapstanError } from '@capstan/core'

const MAX_BYTES = 1024 * 1024

/** A text file however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark, with any line ends. */
export function readText(path: string): string {
  let bytes: Buffer
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error('it is larger than 1 MB')
    bytes = readFileSync(path)
  } catch (cause) {
    const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }
    const { code = '', message } = cause as NodeJS.ErrnoException
    throw new CapstanError('FILE_UNREADABLE', `Cannot read ${path}: ${reasons[code] ?? message}.`, { cause })
  }
  return decodeText(bytes, path)
}

/** As {@link readText}, for bytes in hand. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
    if (text.includes('\0')) throw new Error('It holds NUL characters.')
    // A mark in the middle is what joining two files leaves behind.
    return text
      .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
      .replace(/^\uFEFF+/gm, '')
  } catch (cause) {
    throw new CapstanError('FILE_UNREADABLE', `${name} is not UTF-8 or UTF-16 text.`, {
      hint: 'Save it as UTF-8.',
      cause,
    })
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8'
}
