import { dirname } from 'node:path'
import { fingerprint } from '../../value/fingerprint.ts'

/** Vectors by the text and the model that made them. */
export interface VectorCache {
  get(text: string): Float32Array | undefined
  set(entries: readonly [text: string, vector: Float32Array][]): Promise<void>
}

// The closing full stop tells a whole line from one that a crash cut short.
const LINE = /^([\w-]{22}) ([\w-]+)\.$/

/** A cache kept in `file`, one vector a line. Processes may share it, and a damaged line costs only that vector. */
export async function openVectorCache(file: string, model: string): Promise<VectorCache> {
  const { appendFile, mkdir, readFile } = await import('node:fs/promises')
  const keyOf = (text: string) => fingerprint(`${model}\n${text}`)
  const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n')
  const stored = new Map(lines.map((line) => LINE.exec(line)).map((match) => [match?.[1], match?.[2]]))
  return {
    get(text) {
      const bytes = new Uint8Array(Buffer.from(stored.get(keyOf(text)) ?? '', 'base64url'))
      return bytes.length > 0 && bytes.length % 4 === 0 ? new Float32Array(bytes.buffer) : undefined
    },
    async set(entries) {
      const added = entries.map(
        ([text, vector]) => `\n${keyOf(text)} ${Buffer.from(vector.buffer).toString('base64url')}.`,
      )
      await mkdir(dirname(file), { recursive: true })
      await appendFile(file, added.join(''))
    },
  }
}
