import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { invalidConfig } from './invalid-config.ts'

const UNEXPANDED = /\$[{(]|\$[A-Z_]{2}|(^|[/\\])\$\w|%\w+%|\{\{/
/** What a database's address looks like when its `postgres://` is missing or misspelt, and a bare variable's name. */
const NOT_A_FILE = /^[^/\\]{2,}:|^:|^[^/\\]+@|^\w+=|^(localhost|[\d.]{7,})\/|^[A-Z]+(_[A-Z]+)+$/

/** Whether a store's location names a server. */
export function isUrl(location: string): boolean {
  return /^[a-z][a-z0-9+.-]*:\/\//i.test(location)
}

/** A path from the user as an absolute one. No shell has expanded a `~` that comes from a file. */
export function resolvePath(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=[/\\]|$)/, homedir))
}

/** Why a path cannot be what was meant, if it cannot. It is never quoted, as it may be a URL with a password. */
export function pathProblem(path: string): string | undefined {
  if (!UNEXPANDED.test(path)) return undefined
  return `it holds a variable that was not expanded. Write it as \${NAME}, and set NAME.`
}

/** As {@link pathProblem}, for a store. A mistake here would make a new, empty one, with no record of what was sent. */
export function storeProblem(location: string): string | undefined {
  if (location === ':memory:' || /^postgres(ql)?:\/\//i.test(location)) return undefined
  if (location.trim() === '') return 'it is empty. Give the path of a SQLite file, or a postgres:// URL.'
  if (!NOT_A_FILE.test(location)) return pathProblem(location)
  return 'it is neither a path nor a postgres:// URL. Write postgres://USER@HOST:PORT/NAME, or begin a path with "./".'
}

/** A store's location as an absolute path, a URL or `:memory:`. `where` names the setting in an error. */
export function locateStore(location: string, folder: string, where: string): string {
  const problem = storeProblem(location)
  if (problem) throw invalidConfig(where, problem)
  return isUrl(location) || location === ':memory:' ? location : resolvePath(folder, location)
}

/** As {@link locateStore}, for a file or a folder. */
export function locatePath(path: string, folder: string, where: string): string {
  const problem = pathProblem(path)
  if (problem) throw invalidConfig(where, problem)
  return resolvePath(folder, path)
}
