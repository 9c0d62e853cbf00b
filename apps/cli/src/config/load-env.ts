import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import { registerSecret, suggest } from '@capstan/core'
import { parseEnvFile, type Variable } from './env-file.ts'
import { invalidConfig } from './invalid-config.ts'
import { locatePath, locateStore } from './location.ts'
import { readText } from './read-text.ts'

const SECRET_NAME =
  /(^|_)(API_?KEY|KEY|SECRET|PASSWORD|PASSPHRASE|MNEMONIC|WEBHOOK(_URL)?|RPC_URL|(ACCESS|AUTH|API|BOT|CAPSTAN)_TOKEN)$/
const LOCATIONS: Record<string, typeof locatePath> = {
  CAPSTAN_STORE: locateStore,
  CAPSTAN_CONFIG: locatePath,
  CAPSTAN_HOME: locatePath,
}
const OWN_NAMES = ['STORE', 'CONFIG', 'HOME', 'TOKEN', 'API_KEY', 'DEBUG']

/** The variables of a `.env` file that have a value, if the file exists. Our own paths in it are relative to the file. */
export async function readEnv(path: string, env: NodeJS.ProcessEnv): Promise<Map<string, Variable>> {
  const variables = new Map<string, Variable>()
  // A folder called .env is usually a Python environment.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) return variables
  for (const [name, { value, where }] of parseEnvFile(await readText(path), path, env)) {
    if (value === '') continue
    const upper = name.toUpperCase()
    const located = LOCATIONS[upper]?.(value, dirname(path), `${where}: ${name}`) ?? value
    variables.set(name, { value: located, where })
    if (!variables.has(upper)) variables.set(upper, { value: located, where })
  }
  return variables
}

/** Adds variables to `env`, where what is already set wins, and hides the secrets among them all from output. */
export function applyEnv(variables: Iterable<[string, Variable]>, env: NodeJS.ProcessEnv): void {
  for (const [name, { value }] of variables) env[name] ||= value
  for (const [name, value] of Object.entries(env)) if (value) secretsIn(name, value).forEach(registerSecret)
}

/** Refuses a variable that looks like a setting of ours and is none, unless the configuration's text reads it. */
export function refuseStrayVariables(variables: Iterable<[string, Variable]>, configText: string): void {
  for (const [name, { where }] of variables) {
    const own = /^CAPSTAN_(\w+)$/.exec(name)?.[1]
    if (!own || OWN_NAMES.includes(own) || configText.toUpperCase().includes(`{${name}`)) continue
    const isSetting = /^(SANDBOX|TRADING|MODE|POLICY|PROJECT|USER|DB|DATABASE|MAX_)/.test(own)
    const hint = isSetting ? 'Use capstan.yaml or a flag.' : suggest(own, OWN_NAMES).replace('"', '"CAPSTAN_')
    if (isSetting || hint.startsWith('Did you mean')) throw invalidConfig(where, `nothing reads ${name}.`, hint)
  }
}

function secretsIn(name: string, value: string): (string | undefined)[] {
  // Here a token can also be a coin, by its symbol or its address.
  const isCredential = /(^|_)(TOKEN|PAT)$/.test(name) && value.length >= 16 && !/^0x[0-9a-f]{40}$/i.test(value)
  const password = /^[\w+]+:\/\/[^:/]*:(.+)@/.exec(value)?.[1]
  // A stock password such as "postgres" is also an ordinary word, so it is hidden only where it stands in its URL.
  return [SECRET_NAME.test(name) || isCredential ? value.replace(/^0x/, '') : undefined, password && `:${password}@`]
}
