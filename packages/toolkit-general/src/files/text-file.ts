import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CapstanError, inertText } from '@capstan/core'

/** The largest file that is read or written. */
export const MAX_FILE_BYTES = 5_000_000

const REASONS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a folder, or lies under a file',
  EACCES: 'is not accessible',
}

/**
 * Runs file operations, and reports the system's errors under the name that the model used. They are synchronous, so
 * that no other call of this process comes between a check and its use, or between an edit's read and write.
 */
export function onFile<T>(path: string, operate: () => T): T {
  try {
    return operate()
  } catch (cause) {
    if (cause instanceof CapstanError) throw cause
    const { code = 'unknown error' } = cause as NodeJS.ErrnoException
    const message = `"${inertText(path)}" ${REASONS[code] ?? `cannot be used (${code})`}.`
    throw new CapstanError(code === 'ENOENT' ? 'FILE_NOT_FOUND' : 'FILE_ERROR', message, {
      hint: 'List the folder to see what is there.',
      cause,
    })
  }
}

/** The text of a regular UTF-8 file. */
export function readText(file: string): string {
  const stats = statSync(file)
  const notText = (): CapstanError => new CapstanError('NOT_TEXT', 'That is not a UTF-8 text file of at most 5 MB.')
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw notText()
  const bytes = readFileSync(file)
  if (bytes.includes(0)) throw notText()
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    throw notText()
  }
}

/** Replaces a file whole or not at all, keeping its permissions. */
export function writeText(file: string, text: string): { bytes: number } {
  const before = statSync(file, { throwIfNoEntry: false })
  mkdirSync(dirname(file), { recursive: true })
  const draft = join(dirname(file), `.${randomUUID()}.tmp`)
  try {
    writeFileSync(draft, text, { flag: 'wx', mode: before?.mode, flush: true })
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
  return { bytes: Buffer.byteLength(text) }
}
