import { existsSync } from 'node:fs'
import { backupStore as backUp, CapstanError, copyStore as copy, createRuntime, type Store } from '@capstan/core'
import { isUrl, locateStore } from '../config/location.ts'
import { projectName } from '../config/project-name.ts'
import { loadSettings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { openStore } from '../session/open-store.ts'
import { print, printJson } from '../terminal/output.ts'

type Copied = Awaited<ReturnType<typeof copy>>

/** `capstan store copy`. */
export async function copyStore(options: Flags & { from: string; to: string }): Promise<ExitCode> {
  const report = await between(options, copy)
  if (options.json) printJson(report)
  else print(`Copied ${contents(report)}. Use the copy from now on: the original is sealed, and can only be read.`)
  return EXIT.done
}

/** `capstan store backup`. */
export async function backupStore(options: Flags & { to: string }): Promise<ExitCode> {
  const report = await between(options, backUp)
  const held = `Its schedules and ${report.held} of its runs are held until "capstan runs release".`
  if (options.json) printJson(report)
  else print(`Backed up ${contents(report)}. ${held}`)
  return EXIT.done
}

const contents = ({ runs, journals, entries }: Copied): string =>
  `${runs} runs, ${journals} journals and ${entries} entries`

/** Opens both stores for a copy. With no `from`, the source is the store of the settings. */
async function between<Report>(
  options: Flags & { from?: string; to: string },
  use: (from: Store, to: Store) => Promise<Report>,
): Promise<Report> {
  if (options.user !== undefined) {
    throw new CapstanError('USAGE', '"store" cannot take --user: it copies the runs of every user.')
  }
  const settings = await loadSettings(options)
  const { folder, store } = settings
  const source = options.from === undefined ? store : locateStore(options.from, '.', 'FROM')
  const target = locateStore(options.to, '.', 'TO')
  if (target === ':memory:') throw new CapstanError('USAGE', 'A copy in :memory: would be lost when the command ends.')
  if (!isUrl(source) && !existsSync(source)) {
    throw new CapstanError('FILE_UNREADABLE', `Cannot read ${options.from ?? source}: there is no such file.`, {
      hint: '"capstan doctor" says where the store is.',
    })
  }
  const [from, to] = await Promise.all([openStore(source, folder), openStore(target, folder)])
  try {
    const report = await use(from, to)
    // A project with no name is known by its folder in a file, and is the unnamed one in a database.
    const [before = '', project] = [source, target].map((store) => projectName({ ...settings, store }))
    if (before !== (project ?? '')) await createRuntime({ store: to, project }).claim({ project: before })
    return report
  } finally {
    await Promise.all([from.close(), to.close()])
  }
}
