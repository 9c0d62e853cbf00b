import { createReadStream, existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { CapstanError, type RunExport } from '@capstan/core'
import { replay } from '@capstan/core/testing'
import { readStream } from '../config/read-text.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { type GraphFile, pickGraph } from '../graph-files/load-graphs.ts'
import type { Flags } from '../program/flags.ts'
import { withSession } from '../session/session.ts'
import { locateRun, runById } from '../session/with-run.ts'
import { print, printJson } from '../terminal/output.ts'

const MAX_EXPORT_MB = 256

async function exportOf(id: string, given: Flags): Promise<RunExport> {
  const { flags } = await locateRun(given, runById(id, given))
  return withSession(flags, { files: false }, ({ runtime }) => runtime.export(id, { user: given.user }))
}

async function readExport(path: string): Promise<RunExport> {
  const text = await readStream(createReadStream(path), path, MAX_EXPORT_MB)
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new CapstanError('INVALID_INPUT', `${path} is not JSON.`, {
      hint: 'Make it with capstan runs export.',
      cause,
    })
  }
}

/** `capstan runs export`. */
export async function exportRun(options: Flags & { id: string }): Promise<ExitCode> {
  printJson(await exportOf(options.id, options))
  return EXIT.done
}

/** `capstan replay`. */
export async function replayRun(options: Flags & { file: string; run: string; graph?: string }): Promise<ExitCode> {
  const isFile = options.run.endsWith('.json') || existsSync(options.run)
  const exported = await (isFile ? readExport(options.run) : exportOf(options.run, options))
  const setting = { files: () => [resolve(options.file)] }
  return withSession({ ...options, store: ':memory:' }, setting, async ({ files }) => {
    const file = files[0] as GraphFile
    const named = file.graphs.find(({ name }) => name === exported?.graph)?.name
    const { id, steps } = await replay(pickGraph(file, options.graph ?? named), exported)
    if (options.json) printJson({ id, steps })
    else print(`Run ${id} goes the same way. Steps compared: ${steps}.`)
    return EXIT.done
  })
}
