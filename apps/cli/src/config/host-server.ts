import { homedir } from 'node:os'
import { basename, dirname, sep } from 'node:path'
import { CapstanError } from '@capstan/core'
import { parseEnvFile } from './env-file.ts'
import { resolvePath } from './location.ts'
import { readText } from './read-text.ts'

type Entry = Record<string, unknown>

const PLACEHOLDER = /\$\{([^{}]{1,2000})\}/g
const BARE_VARIABLE = /^(Bearer )?(?:\$([A-Z_][A-Z0-9_]+)|%(\w+)%)$/
const SWITCHES = ['disabled', 'enabled', 'needsApproval', 'requireApproval', 'trustReadOnlyHints']
const REACH = ['command', 'args', 'cwd', 'url', 'env', 'headers', 'envFile', 'prefix']

/**
 * A host's entry for a server as `@capstan/mcp` takes it, or undefined if it is switched off. Throws when the entry
 * needs a value that only the host has. `path` is the host's file.
 */
export async function resolveHostServer(given: unknown, path: string, env: NodeJS.ProcessEnv): Promise<unknown> {
  if (typeof given !== 'object' || given === null) return given
  const { enabled = true, disabled = false, ...entry } = withoutQuotes(given as Entry)
  if (typeof enabled !== 'boolean' || typeof disabled !== 'boolean') refuse('its switch must be true or false')
  if (disabled || !enabled) return undefined

  const workspace = /^\.(vscode|cursor|roo|gemini)$/.test(basename(dirname(path)))
    ? dirname(dirname(path))
    : dirname(path)
  const hostValues = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', basename(workspace)],
    ['userHome', homedir()],
    ['pathSeparator', sep],
    ['/', sep],
  ])

  function lookUp(placeholder: string): string {
    const [, name, fallback] = /^(?:env:)?(\w+)(?::-(.*))?$/s.exec(placeholder) ?? []
    const value = hostValues.get(placeholder) ?? (name && (env[name] || fallback))
    return value ?? refuse(name ? `${name} is not set` : `only its host can fill in \${${placeholder}}`)
  }

  function expand(value: unknown, key: string): unknown {
    if (Array.isArray(value)) return value.map((item) => expand(item, key))
    if (typeof value === 'object' && value !== null) {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, expand(item, key)]))
    }
    if (typeof value !== 'string') return value
    // An argument may be meant for the server's shell.
    const [, scheme = '', unix, windows] = (key !== 'args' && BARE_VARIABLE.exec(value)) || []
    const bare = unix ?? windows
    return bare ? scheme + lookUp(bare) : value.replace(PLACEHOLDER, (_, placeholder: string) => lookUp(placeholder))
  }

  for (const key of REACH) if (key in entry) entry[key] = expand(entry[key], key)
  const { envFile, ...server } = entry
  if (envFile === undefined) return server
  const file = resolvePath(workspace, String(envFile))
  const fromFile = [...parseEnvFile(await readText(file), file, env)].map(([name, { value }]) => [name, value])
  return { ...server, env: { ...Object.fromEntries(fromFile), ...(server.env as object) } }
}

/** A switch or a time that was typed in quotes, as what it means, and names without their outer spaces. */
function withoutQuotes(entry: Entry): Entry {
  const meaning = (key: string, text: string): unknown => {
    if (SWITCHES.includes(key) && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true'
    return key.endsWith('Ms') && /^\d+$/.test(text) ? Number(text) : text
  }
  const read = (key: string, value: unknown): unknown => {
    if (typeof value === 'string') return meaning(key, value.trim())
    const isNames = Array.isArray(value) && !REACH.includes(key)
    return isNames ? value.map((name) => (typeof name === 'string' ? name.trim() : name)) : value
  }
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, read(key, value)]))
}

function refuse(problem: string): never {
  throw new CapstanError('INVALID_CONFIG', `${problem}.`)
}
