import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { CapstanError, defineTool, redact } from '@capstan/core'
import { z } from 'zod'
import { MAX_FILE_BYTES, onFile, readText, writeText } from './text-file.ts'
import type { Workspace, Workspaces } from './workspace.ts'

const PAGE_CHARS = 12_000
const MAX_ENTRIES = 500

/** The tools that list, read, write and edit files. */
export function fileTools(workspaceOf: Workspaces) {
  const path = z.string().max(1000).describe('Relative to the workspace folder.')
  const text = z.string().max(MAX_FILE_BYTES)
  const at = <T>(user: string | undefined, name: string, operate: (file: string) => T) =>
    onFile(name, () => ({ path: name, ...operate(workspaceOf(user).locate(name)) }))
  return {
    listFiles: defineTool({
      name: 'general_list_files',
      description: 'Lists the files and folders in one folder of the workspace.',
      input: z.object({ path: path.default('.') }),
      readOnly: true,
      execute: ({ path }, { user }) => onFile(path, () => list(workspaceOf(user), path)),
    }),
    readFile: defineTool({
      name: 'general_read_file',
      description:
        'Reads a text file in the workspace. A long one comes in pages: pass `nextOffset` as `offset` to go on.',
      input: z.object({ path, offset: z.number().int().min(0).default(0) }),
      readOnly: true,
      execute: ({ path, offset }, { user }) =>
        at(user, path, (file) => {
          // Hidden before paging, or a secret could be read in halves.
          const whole = redact(readText(file))
          const end = offset + PAGE_CHARS + ((whole.codePointAt(offset + PAGE_CHARS - 1) ?? 0) > 0xffff ? 1 : 0)
          return { text: whole.slice(offset, end), ...(end < whole.length && { nextOffset: end }) }
        }),
    }),
    writeFile: defineTool({
      name: 'general_write_file',
      description:
        'Saves a text file in the workspace, making its folders. It replaces an existing file only with `overwrite`.',
      input: z.object({ path, text, overwrite: z.boolean().default(false) }),
      execute: ({ path, text, overwrite }, { user }) =>
        at(user, path, (file) => {
          if (!existsSync(file)) return writeText(file, text)
          if (!overwrite) {
            const hint = 'Edit it, or pass overwrite: true to replace it.'
            throw new CapstanError('FILE_EXISTS', 'That file exists.', { hint })
          }
          readToChange(file)
          return writeText(file, text)
        }),
    }),
    editFile: defineTool({
      name: 'general_edit_file',
      description:
        'Changes a text file in the workspace by replacing one exact passage, which must occur exactly once.',
      input: z.object({ path, oldText: text.min(1), newText: text }),
      execute: ({ path, oldText, newText }, { user }) =>
        at(user, path, (file) => {
          const whole = readToChange(file)
          const start = whole.indexOf(oldText)
          if (start >= 0 && start === whole.lastIndexOf(oldText)) {
            return writeText(file, whole.slice(0, start) + newText + whole.slice(start + oldText.length))
          }
          throw new CapstanError(
            'EDIT_MISMATCH',
            `oldText ${start < 0 ? 'is not in the file' : 'occurs more than once'}, so nothing was changed.`,
            {
              hint: 'Read the file, and copy enough of it to be unique.',
            },
          )
        }),
    }),
  }
}

/**
 * A model may change only what it can read whole: no database, and no file with a secret. It would write the secret back
 * as "[redacted]", or cut it so that the rest is no longer hidden, and a mismatch would answer a guess at it.
 */
function readToChange(file: string): string {
  const whole = readText(file)
  if (redact(whole) === whole) return whole
  throw new CapstanError('PROTECTED_FILE', 'That file holds a secret, so it cannot be changed.', {
    hint: 'Ask the user to make the change.',
  })
}

function list(workspace: Workspace, path: string) {
  const names = readdirSync(workspace.locate(path)).sort()
  const entries = names.slice(0, MAX_ENTRIES).flatMap((name): { name: string; type: string; bytes?: number }[] => {
    try {
      const stats = statSync(workspace.locate(join(path, name)))
      return [stats.isDirectory() ? { name, type: 'folder' } : { name, type: 'file', bytes: stats.size }]
    } catch {
      // What is out of reach is not listed either.
      return []
    }
  })
  return { path, entries, truncated: names.length > MAX_ENTRIES }
}
