import { createReadStream } from 'node:fs'
import { open, readFile } from 'node:fs/promises'
import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { CapstanError, inertText } from '@capstan/core'

/** The contents of a file, or of one file in a zip. They can be read more than once. */
export interface Source {
  name: string
  bytes(): AsyncIterable<Uint8Array>
}

const MAX_BYTES = 2 ** 30
const CHUNK_BYTES = 2 ** 16
const REASONS: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }
const TOO_LARGE = 'it holds more than the limit of 1 GB'

export function unreadable(name: string, cause: unknown): CapstanError {
  if (cause instanceof CapstanError) return cause
  const { code = '', message } = cause as NodeJS.ErrnoException
  return new CapstanError('FILE_UNREADABLE', `Cannot read ${name}: ${REASONS[code] ?? inertText(message, 200)}.`, {
    cause,
  })
}

async function* bounded(stream: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > MAX_BYTES) throw new Error(TOO_LARGE)
    yield chunk
  }
}

function* chunksOf(bytes: Uint8Array): Iterable<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES)
}

async function unzip(path: string): Promise<Source[]> {
  const { unzipSync } = await import('fflate')
  let size = 0
  const files = unzipSync(await readFile(path), {
    filter({ name, originalSize }) {
      if (/^(xl\/workbook|content\.xml)/.test(name)) throw new Error('it is a workbook; save its sheet as CSV')
      size += originalSize
      if (size > MAX_BYTES) throw new Error(TOO_LARGE)
      return /\.(csv|tsv|json|feather|arrow)$/i.test(name) && !/(^|\/)(__MACOSX|\.)/.test(name)
    },
  })
  const sources = Object.entries(files).map(([name, bytes]) => ({
    name: `${path} (${inertText(name, 100)})`,
    bytes: () => Readable.from(chunksOf(bytes)),
  }))
  if (sources.length === 0) throw new Error('the zip holds no CSV, JSON or Feather file')
  return sources
}

/** What a file holds, unpacked if it is zipped or gzipped. */
export async function openFile(path: string): Promise<Source[]> {
  const file = await open(path)
  const [{ buffer }, { size }] = await Promise.all([file.read(Buffer.alloc(4)), file.stat()]).finally(() =>
    file.close(),
  )
  if (size > MAX_BYTES) throw new Error(TOO_LARGE)
  const magic = buffer.toString('hex')
  if (magic === '504b0304') return unzip(path)
  // A failure of either stream reaches whoever reads the last.
  const gunzipped = () => bounded(pipeline(createReadStream(path), createGunzip(), () => {}))
  return [{ name: path, bytes: magic.startsWith('1f8b') ? gunzipped : () => createReadStream(path) }]
}
