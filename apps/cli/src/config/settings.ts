import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { type Mode, registerSecret } from '@capstan/core'
import type { Flags } from '../program/flags.ts'
import { dataFolder } from './data-folder.ts'
import { invalidConfig } from './invalid-config.ts'
import { applyEnv, readEnv, refuseStrayVariables } from './load-env.ts'
import { locateStore } from './location.ts'
import { projectName } from './project-name.ts'
import { readText } from './read-text.ts'
import type { Config } from './schema.ts'
import { secretsInConfig } from './secrets-in.ts'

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
  /** Absent for the unnamed project. */
  project: string | undefined
  /** The file and line of a setting, by its dotted path. */
  where(setting: string): string
}

/** Reads `.env` into `env`, from beside the configuration file and from the current folder, and then that file. */
export async function loadSettings(flags: Flags, env = process.env): Promise<Settings> {
  const here = await readEnv(resolve('.env'), env)
  const asked = flags.config ?? (env.CAPSTAN_CONFIG || undefined)
  const given = asked ?? here.get('CAPSTAN_CONFIG')?.value ?? configInFolder()
  const configPath = given === undefined ? undefined : resolve(given)
  const folder = configPath ? dirname(configPath) : process.cwd()
  const beside = folder === process.cwd() ? here : await readEnv(join(folder, '.env'), env)
  const other = beside.get('CAPSTAN_CONFIG')
  if (asked === undefined && other && other.value !== configPath) {
    throw invalidConfig(other.where, `CAPSTAN_CONFIG names another file than ${configPath}.`, 'Keep one of the two.')
  }

  const variables = [...beside, ...here]
  applyEnv(variables, env)
  const text = given === undefined ? '' : await readText(given)
  refuseStrayVariables(variables, text)
  const places = new Map<string, string>()
  const config = given === undefined ? {} : (await import('./parse-config.ts')).parseConfig(text, given, env, places)
  secretsInConfig(config).forEach(registerSecret)
  const where = (setting: string): string =>
    places.get(setting) ?? places.get(setting.replace(/\.[^.]*$/, '')) ?? String(given)
  const mode = flags.sandbox ? 'sandbox' : config.trading === 'live' ? 'live' : 'paper'
  const settings = { flags, config, configPath, folder, env, mode, where } as const
  const store = storeOf(settings)
  return { ...settings, store, project: projectName({ ...settings, store }) }
}

function configInFolder(): string | undefined {
  const [name, second] = ['capstan.yaml', 'capstan.yml'].filter((name) => existsSync(name))
  if (second) throw invalidConfig(second, `there is a ${name} too, and only one can be read.`, 'Merge them.')
  const misnamed = ['capstan.yaml.txt', 'capstan.yml.txt'].find((name) => existsSync(name))
  if (!name && misnamed) throw invalidConfig(misnamed, 'an editor has added ".txt".', 'Rename it to capstan.yaml.')
  return name
}

function storeOf({ flags, config, folder, env }: Omit<Settings, 'store' | 'project'>): string {
  if (flags.store !== undefined) return locateStore(flags.store, '.', '--store')
  // Simulated runs get their own file, so that starting afresh is deleting it.
  if (flags.sandbox) return join(dataFolder(env), 'sandbox.db')
  if (env.CAPSTAN_STORE) return locateStore(env.CAPSTAN_STORE, '.', 'CAPSTAN_STORE')
  return config.store ? locateStore(config.store, folder, 'store') : join(dataFolder(env), 'capstan.db')
}
