import { createReadStream } from 'node:fs'
import type { Readable } from 'node:stream'
import { CapstanError } from '@capstan/core'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const MAX_FILE_MB = 1
const REASONS: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }

/** A text file however an editor saved it: UTF-8, or UTF-16 with its byte-order mark, with any line ends. */
export function readText(path: string): Promise<string> {
  return readStream(createReadStream(path), path, MAX_FILE_MB)
}

/** As {@link readText}, from a stream, which is read no further than the limit. `name` is for the error. */
export async function readStream(stream: Readable, name: string, maxMegabytes: number): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of stream) {
      size += chunk.length
      if (size > maxMegabytes * 2 ** 20) throw new Error(`it is larger than the limit of ${maxMegabytes} MB`)
      chunks.push(chunk)
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException
    throw new CapstanError('FILE_UNREADABLE', `Cannot read ${name}: ${REASONS[code] ?? message}.`, { cause })
  }
  return decodeText(Buffer.concat(chunks), name)
}

/** As {@link readText}, for bytes in hand. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, 'utf-8')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    // A mark in the middle is what joining two files leaves behind.
    .replace(/^\uFEFF+/gm, '')
  const damage = text.search(/[\0\uFFFD]/)
  if (damage === -1) return text
  throw new CapstanError('FILE_UNREADABLE', `${name}:${lineAt(text, damage)}: this is not UTF-8 text.`, {
    hint: 'Save it as UTF-8.',
  })
}

/** The number of the line that holds an offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length
}
