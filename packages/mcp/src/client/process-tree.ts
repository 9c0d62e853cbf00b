import { type ChildProcessWithoutNullStreams, spawn as spawnPlain } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import { spawn } from 'cross-spawn'
import type { McpStdioConfig } from './config.ts'

/** A child process and everything that it starts. */
export interface ProcessTree {
  child: ChildProcessWithoutNullStreams
  /** Closes its input, then terminates and at last kills whatever is left. Safe to repeat. */
  end(): Promise<void>
}

const GRACE_MS = 1000
const windows = process.platform === 'win32'
// `read` returns when our end of the pipe closes, however we die: no exit handler runs after a SIGKILL.
const WATCHDOG = 'read _; kill -TERM "-$1" && sleep 1 && kill -KILL "-$1"'

/** Starts a command in a process group of its own, which does not outlive this process. */
export function startProcessTree({ command, args = [], env, cwd }: McpStdioConfig): ProcessTree {
  const { PATH, HOME } = process.env
  const child = spawn(command, args, {
    cwd,
    env: { ...(windows ? getDefaultEnvironment() : { PATH, HOME }), ...env },
    detached: !windows,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams
  const { pid } = child
  if (pid === undefined) return { child, end: async () => {} }

  const exited = new Promise((resolve) => child.once('exit', resolve))
  const exitOrGrace = () => Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })])
  const watchdog = windows
    ? undefined
    : spawnPlain('/bin/sh', ['-c', WATCHDOG, 'watchdog', String(pid)], {
        env: { PATH },
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      }).on('error', () => {})

  async function end(pid: number): Promise<void> {
    if (windows) spawnPlain('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => {})
    child.stdin.end()
    await exitOrGrace()
    if (windows) return
    const deadline = Date.now() + GRACE_MS
    let alive = signalGroup(pid, 'SIGTERM')
    while (alive && Date.now() < deadline) alive = await sleep(20).then(() => signalGroup(pid, 0))
    if (alive) signalGroup(pid, 'SIGKILL')
    await exitOrGrace()
    watchdog?.kill('SIGKILL')
  }

  let ending: Promise<void> | undefined
  return { child, end: () => (ending ??= end(pid)) }
}

function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal)
  } catch {
    return false
  }
}
