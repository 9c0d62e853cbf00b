import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { CapstanError } from '@capstan/core'

/** Replaces a file in one step, so that a crash leaves the old one whole. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.part`
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, text)
    await rename(draft, path)
  } catch (cause) {
    throw new CapstanError('FILE_UNWRITABLE', `Cannot write ${path}: ${(cause as Error).message}.`, { cause })
  }
}
