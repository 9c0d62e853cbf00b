import { lstatSync, mkdirSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { CapstanError, inertText } from '@capstan/core'

/** One folder, and the paths in it that tools may touch. */
export interface Workspace {
  root: string
  /** The real path for a name. Throws unless it lies inside the folder, links followed, and is not protected. */
  locate(path: string): string
}

/** Gives the workspace of a user, making the folder if need be. */
export type Workspaces = (user: string | undefined) => Workspace

// Secrets, our config and stores, and places where a written file would later be run.
const PROTECTED_NAME =
  /^(\.env.*|.*\.env|\.?capstan(\.(ya?ml|json))?|.*\.(db|sqlite3?)(-wal|-shm|-journal)?|\.git|\.ssh|\.aws|\.npmrc|\.netrc|node_modules)[. ]*(:.*)?$/is

/** Workspaces under `folder`, in which the paths of `protect` are out of reach as well as the usual names. */
export function workspaces(
  folder: string | ((user: string | undefined) => string),
  protect: readonly string[],
): Workspaces {
  const base = process.cwd()
  return (user) => {
    const given = resolve(base, typeof folder === 'function' ? folder(user) : folder)
    mkdirSync(given, { recursive: true })
    const root = realpathSync.native(given)
    const barred = protect
      .map((path) => resolve(base, path))
      .map((path) => (follow(path) ?? path).toLowerCase())
      .flatMap((path) => ['', '-wal', '-shm', '-journal'].map((suffix) => path + suffix))
    const isProtected = (from: string, path: string) =>
      relative(from, path)
        .split(sep)
        .some((name) => PROTECTED_NAME.test(name)) || barred.some((bar) => contains(bar, path.toLowerCase()))

    function locate(path: string): string {
      const shown = `"${inertText(path)}"`
      const asked = resolve(given, path)
      const real = path.includes('\0') || !contains(given, asked) ? undefined : follow(asked)
      if (real === undefined || !contains(root, real)) {
        throw new CapstanError('OUTSIDE_WORKSPACE', `${shown} is not inside the workspace.`, {
          hint: 'Use a relative path such as "notes/plan.md".',
        })
      }
      // A file with a second hard link may be any file on the disk under another name.
      const found = lookUp(real)
      if (isProtected(given, asked) || isProtected(root, real) || (found?.isFile() && found.nlink > 1)) {
        throw new CapstanError('PROTECTED_FILE', `${shown} is protected, and no tool can read or change it.`)
      }
      return real
    }
    return { root, locate }
  }
}

/** A path with its links resolved, though its end need not exist. Undefined where a link leads nowhere. */
function follow(path: string): string | undefined {
  try {
    return realpathSync.native(path)
  } catch {
    const parent = lookUp(path) || dirname(path) === path ? undefined : follow(dirname(path))
    return parent && join(parent, basename(path))
  }
}

function lookUp(path: string) {
  try {
    return lstatSync(path)
  } catch {
    return undefined
  }
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}
