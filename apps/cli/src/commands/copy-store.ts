import { existsSync } from 'node:fs'
import { CapstanError, copyStore as copy } from '@capstan/core'
import { isUrl, locateStore } from '../config/location.ts'
import { loadSettings } from '../config/settings.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { openStore } from '../session/open-store.ts'
import { print, printJson } from '../terminal/output.ts'

/** `capstan store copy`. */
export async function copyStore(options: Flags & { from: string; to: string }): Promise<ExitCode> {
  if (options.user !== undefined) {
    throw new CapstanError('USAGE', '"store copy" cannot take --user: it copies the runs of every user.')
  }
  const [source, target] = [locateStore(options.from, '.', 'FROM'), locateStore(options.to, '.', 'TO')]
  if (!isUrl(source) && !existsSync(source)) {
    throw new CapstanError('FILE_UNREADABLE', `Cannot read ${options.from}: there is no such file.`, {
      hint: '"capstan doctor" says where the store is.',
    })
  }
  const { folder } = await loadSettings(options)
  const [from, to] = await Promise.all([openStore(source, folder), openStore(target, folder)])
  try {
    const report = await copy(from, to)
    if (options.json) printJson(report)
    else
      print(
        `Copied ${report.runs} runs, ${report.journals} journals and ${report.entries} entries. From now on use only the copy: both would send the same waiting orders.`,
      )
    return EXIT.done
  } finally {
    await Promise.all([from.close(), to.close()])
  }
}
