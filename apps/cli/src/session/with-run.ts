import { existsSync } from 'node:fs'
import { CapstanError, type Mode, type Run, type Runtime } from '@capstan/core'
import { APP_NAME } from '../app/app-graph.ts'
import { loadSettings } from '../config/settings.ts'
import { rememberedFiles } from '../graph-files/remembered.ts'
import type { Flags } from '../program/flags.ts'
import { note } from '../terminal/output.ts'
import { modeOfRun, wrongMode } from './run-mode.ts'
import { type Session, withSession } from './session.ts'

type Find = (runtime: Runtime) => Promise<Run | undefined>

/** Whether the sandbox has a store of its own that these flags do not look in. */
export async function hasOtherStore(flags: Flags): Promise<boolean> {
  return !flags.sandbox && !flags.store && existsSync((await loadSettings({ ...flags, sandbox: true })).store)
}

/** Finds a run, its mode, and the flags under which it belongs: an id from the sandbox needs no `--sandbox`. */
export async function locateRun(flags: Flags, find: Find): Promise<{ flags: Flags; run?: Run; mode?: Mode }> {
  const look = (flags: Flags): Promise<{ run: Run; mode?: Mode } | undefined> =>
    withSession(flags, { files: false }, async ({ runtime, store }) => {
      const run = await find(runtime)
      return run && { run, mode: await modeOfRun(store, run) }
    })
  const here = await look(flags)
  const found = here ?? ((await hasOtherStore(flags)) ? await look({ ...flags, sandbox: true }) : undefined)
  const simulated =
    found &&
    (!here || (found.mode ? found.mode === 'sandbox' : found.run.actions.some(({ scope }) => scope.mode === 'sandbox')))
  if (!simulated || flags.sandbox) return { flags, ...found }
  note('This run belongs to the sandbox.')
  const store = here && (await loadSettings(flags)).store
  return { flags: { ...flags, sandbox: true, store }, ...found }
}

/**
 * Opens a session that has the graph and the tools to go on with the run that `find` gives. If the run was begun in
 * another mode, the session has neither, and `use` is given the `refusal` that says so.
 */
export async function withRun<Result>(
  given: Flags,
  find: Find,
  use: (session: Session, run: Run | undefined, refusal?: CapstanError) => Promise<Result>,
): Promise<Result> {
  const { flags, run, mode: begun } = await locateRun(given, find)
  const { mode } = await loadSettings(flags)
  if (begun && begun !== mode)
    return withSession(flags, { files: false }, (session) => use(session, run, wrongMode(begun, mode)))
  return withSession(
    flags,
    { files: (store, settings) => rememberedFiles(store, settings, run ? [run] : []) },
    async (session) => {
      if (run?.graph.startsWith('call:')) await session.toolbox.find(run.graph.slice('call:'.length))
      else if (run && run.graph !== APP_NAME) await session.toolbox.loadAll()
      return use(session, run)
    },
  )
}

/** Finds a run by its id. */
export function runById(id: string, { user }: Flags): Find {
  return (runtime) =>
    runtime.get(id, { user }).catch((error: unknown) => {
      if (error instanceof CapstanError && error.code === 'RUN_NOT_FOUND') return undefined
      throw error
    })
}

/** Finds the run that has a request open. */
export function runByRequest(id: string, { user }: Flags): Find {
  return async (runtime) => {
    const request = (await runtime.requests({ user })).find((request) => request.id === id)
    return request && runtime.get(request.runId, { user: request.user })
  }
}
