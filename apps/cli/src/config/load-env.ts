import { statSync } from 'node:fs'
import { registerSecret } from '@capstan/core'
import { parseEnvFile } from './env-file.ts'
import { readText } from './read-text.ts'

const SECRET_NAME =
  /(^|_)(API_?KEY|KEY|SECRET|PASSWORD|PASSPHRASE|MNEMONIC|WEBHOOK(_URL)?|RPC_URL|(ACCESS|AUTH|API|BOT|CAPSTAN)_TOKEN)$/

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
  for (const [name, value] of Object.entries(env)) if (value) secretsIn(name, value).forEach(registerSecret)
}

function secretsIn(name: string, value: string): (string | undefined)[] {
  // Here a token can also be a coin, by its symbol or its address.
  const isCredential = /(^|_)(TOKEN|PAT)$/.test(name) && value.length >= 16 && !/^0x[0-9a-f]{40}$/i.test(value)
  const password = /^[\w+]+:\/\/[^:/]*:(.+)@/.exec(value)?.[1]
  // A stock password such as "postgres" is also an ordinary word, so it is hidden only where it stands in its URL.
  return [SECRET_NAME.test(name) || isCredential ? value.replace(/^0x/, '') : undefined, password && `:${password}@`]
}
