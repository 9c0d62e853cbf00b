import { execFile } from 'node:child_process'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { root } from '../../scripts/workspace.mjs'

/** A user's environment: nothing of the workspace, and none of the settings that `npm run` hands down. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_(loglevel|local_prefix))|NODE_(OPTIONS|PATH|ENV)|CAPSTAN_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(join(root, 'node_modules')))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
}

/** Runs a program to its end, whatever its exit code. */
export function attempt(file: string, args: string[], cwd: string, env = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(file, args, { cwd, env: { ...userEnv, ...env }, maxBuffer: 1e8 }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  )
}

/** Gives what a program printed, or throws all of it if the program failed. */
export async function run(file: string, args: string[], cwd: string, env = {}): Promise<string> {
  const { code, stdout, stderr } = await attempt(file, args, cwd, env)
  if (code !== 0) throw new Error(`${file} ${args.join(' ')} ended with ${code}:\n${stdout}${stderr}`)
  return stdout
}

/** An empty project outside the checkout. `later` is given the function that removes it. */
export function emptyProject(later: (remove: () => Promise<void>) => void): string {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-install-'))
  later(() => rm(folder, { recursive: true, force: true }))
  writeFileSync(join(folder, 'package.json'), '{"private":true,"type":"module"}')
  return folder
}

/** Runs one of the workspace's own tools, on the workspace's Node. */
export const tool = (name: string, args: string[], cwd: string) =>
  attempt(join(root, 'node_modules/.bin', name), args, cwd, { PATH: process.env.PATH })
