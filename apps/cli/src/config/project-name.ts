import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { isUrl } from './location.ts'

/** The settings that a project's name comes from. */
interface Naming {
  config: { project?: string }
  configPath: string | undefined
  folder: string
  store: string
}

/** The most characters in a project's name. */
export const MAX_PROJECT_CHARS = 200

/**
 * The project that the settings name. With no name, a folder that has limits or keys of its own is known by its path.
 * A path means nothing to the other machines of a shared database, which have one unnamed project.
 */
export function projectName({ config, configPath, folder, store }: Naming): string | undefined {
  if (config.project !== undefined) return config.project
  const hasOwnSettings = configPath !== undefined || existsSync(join(folder, '.env'))
  return hasOwnSettings && !isUrl(store) ? nameOfFolder(folder) : undefined
}

/** A folder as a project's name. */
function nameOfFolder(folder: string): string {
  const path = realpathSync(folder)
  if (path.length <= MAX_PROJECT_CHARS && !/\p{C}/u.test(path)) return path
  return `folder-${createHash('sha256').update(path).digest('hex').slice(0, 16)}`
}
