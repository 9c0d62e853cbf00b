import { statSync } from 'node:fs'
import { registerSecret } from '@capstan/core'
import { parseEnvFile } from './env-file.ts'
import { readText } from './read-text.ts'

const SECRET_NAME =
  /(^|_)(API_?KEY|KEY|SECRET|PASSWORD|PASSPHRASE|MNEMONIC|WEBHOOK(_URL)?|(ACCESS|AUTH|API|BOT|CAPSTAN)_TOKEN)$/

/** Adds the variables of a `.env` file, if it exists, to `env`. What is already set wins, and an empty value is unset. */
export function loadEnv(path: string, env: NodeJS.ProcessEnv): void {
  // A folder called .env is usually a Python environment.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    for (const [name, value] of parseEnvFile(readText(path), path)) {
      if (value === '') continue
      env[name] ||= value
      env[name.toUpperCase()] ||= value
    }
  }
  for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) registerSecret(value)
}
