import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { redact, toErrorInfo } from '@capstan/core'
import { findSecret } from '../app/secrets/find-secret.ts'
import { warn } from './output.ts'

/** The lines of earlier chats, newest first. */
export function readHistory(path: string): string[] {
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : []
}

/** Keeps the lines for the next chat, readable by this user alone. One that may hold a key is left out. */
export function writeHistory(path: string, lines: readonly string[]): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    const harmless = lines.filter((line) => !findSecret(line))
    writeFileSync(path, redact(harmless.join('\n')), { mode: 0o600 })
  } catch (error) {
    warn(`The line history was not saved: ${toErrorInfo(error).message}`)
  }
}
