import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createRuntime } from '@capstan/core'
import { onTestFinished } from 'vitest'
import { connectMcp } from '../src/index.ts'

export const here = (path) => fileURLToPath(new URL(path, import.meta.url))
export const patiently = { timeout: 30_000, interval: 25 }

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-mcp-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Connects for the length of a test, with a runtime to call the tools through. Nothing asks, unless told to. */
export async function connect(config) {
  const warnings = []
  const mcp = await connectMcp({ needsApproval: false, ...config }, { onWarning: (message) => warnings.push(message) })
  onTestFinished(() => mcp.close())
  const runtime = createRuntime({ tools: mcp.tools })
  const names = () => mcp.tools.list().map(({ name }) => name)
  return { ...mcp, warnings, names, call: (name, args = {}) => runtime.call(name, args) }
}

/** The config of the misbehaving stdio server, and what it has logged. */
export function oddServer(mode = 'plain', env = {}) {
  const LOG = join(tempFolder(), 'log')
  const logged = (word) =>
    (existsSync(LOG) ? readFileSync(LOG, 'utf8').split('\n') : []).filter((line) => line.startsWith(word))
  return {
    config: { command: process.execPath, args: [here('./odd-server.mjs'), mode], env: { LOG, ...env } },
    calls: () => logged('call'),
    pids: () => logged('start').map((line) => Number(line.split(' ')[1])),
  }
}

/** Whether a process still runs. One that is dead and that nobody has reaped does not. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0)
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
