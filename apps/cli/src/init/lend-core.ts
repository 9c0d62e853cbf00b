import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, unlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { corePackage } from '../own-files.ts'

/** Where a project's package.json finds the command's copy of core. Git ignores it, so no path of one machine is shared. */
export const LENT_CORE = '.capstan/core'

/** Whether an import of core succeeds in a folder. */
export function hasCore(folder: string): boolean {
  const places = createRequire(join(folder, 'index.js')).resolve.paths('@capstan/core') ?? []
  // Only the folders above count: an import does not look in NODE_PATH.
  return places.some((place) => folder.startsWith(dirname(place)) && existsSync(join(place, '@capstan/core')))
}

/** Links the command's copy of core into a project, until it installs its own. Returns the links that it made. */
export function lendCore(folder: string): string[] {
  const listed = readFileSync(join(folder, 'package.json'), 'utf8').includes(`file:${LENT_CORE}`)
  const names = [...(listed ? [LENT_CORE] : []), 'node_modules/@capstan/core']
  const missing = names.filter((name) => !existsSync(join(folder, name)))
  for (const name of missing) {
    const link = join(folder, name)
    // A link that leads nowhere came from another machine, or from before the command moved.
    if (lstatSync(link, { throwIfNoEntry: false })) unlinkSync(link)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(corePackage, link, 'junction')
  }
  return missing
}
