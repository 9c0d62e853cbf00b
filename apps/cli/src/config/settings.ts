import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { CapstanError, type Mode } from '@capstan/core'
import type { Flags } from '../program/flags.ts'
import { dataFolder } from './data-folder.ts'
import { loadEnv } from './load-env.ts'
import { readText } from './read-text.ts'
import type { Config } from './schema.ts'

/** The flags, the configuration file and the environment, read together. */
export interface Settings {
  flags: Flags
  config: Config
  /** Absent when there is no configuration file. */
  configPath: string | undefined
  /** What paths in the configuration are relative to. */
  folder: string
  env: NodeJS.ProcessEnv
  /** Where orders go. */
  mode: Mode
  /** An absolute path, a URL or `:memory:`. */
  store: string
}

/** Reads `.env` into `env`, then the configuration file. Both are looked for in one folder. */
export async function loadSettings(flags: Flags, env = process.env): Promise<Settings> {
  const given = flags.config ?? (env.CAPSTAN_CONFIG || ['capstan.yaml', 'capstan.yml'].find((name) => existsSync(name)))
  const configPath = given === undefined ? undefined : resolve(given)
  const folder = configPath ? dirname(configPath) : process.cwd()
  loadEnv(join(folder, '.env'), env)
  loadEnv(resolve('.env'), env)
  const config = given === undefined ? {} : (await import('./parse-config.ts')).parseConfig(readText(given), given, env)

  // Simulated runs get their own file, so that no worker can ever take one up with live tools.
  const usual = flags.sandbox
    ? join(dataFolder(env), 'sandbox.db')
    : locate(env.CAPSTAN_STORE || config.store || join(dataFolder(env), 'capstan.db'), env.CAPSTAN_STORE ? '.' : folder)
  if (flags.store?.trim() === '')
    throw new CapstanError('USAGE', '--store is empty.', { hint: 'Give a path or a URL.' })
  return {
    flags,
    config,
    configPath,
    folder,
    env,
    mode: flags.sandbox ? 'sandbox' : config.trading === 'live' ? 'live' : 'paper',
    store: flags.store ? locate(flags.store, '.') : usual,
  }
}

/** Whether a store's location names a server. */
export function isUrl(location: string): boolean {
  return /^[a-z][a-z0-9+.-]*:\/\//i.test(location)
}

/** A path from the user as an absolute one. No shell has expanded a `~` that comes from a file. */
export function resolvePath(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=[/\\]|$)/, homedir))
}

function locate(store: string, folder: string): string {
  return isUrl(store) || store === ':memory:' ? store : resolvePath(folder, store)
}
