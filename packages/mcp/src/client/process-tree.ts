import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import { execa } from 'execa'
import type { McpStdioConfig } from './config.ts'

/** A child process and everything that it starts. */
export interface ProcessTree {
  child: ChildProcessWithoutNullStreams
  /** Rejects if the command could not be started. */
  started: Promise<void>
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
  const inherited = windows ? getDefaultEnvironment() : { PATH, HOME }
  const run = execa({ env: inherited, extendEnv: false, buffer: false, reject: false, detached: !windows })
  const server = run(command, args, { cwd, env: { ...inherited, ...env }, killDescendants: true })
  const child = server.nodeChildProcess as ChildProcessWithoutNullStreams
  if (server.pid === undefined) {
    const started = server.then(({ originalMessage }) => Promise.reject(new Error(originalMessage)))
    return { child, started, end: async () => {} }
  }
  const exited = new Promise((resolve) => child.once('exit', resolve))
  const watchdog = windows ? undefined : run('/bin/sh', ['-c', WATCHDOG, 'watchdog', String(server.pid)])

  async function end(): Promise<void> {
    // Windows can find a process's descendants only while it runs.
    if (windows) server.kill()
    child.stdin.end()
    await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })])
    watchdog?.stdin.end()
    await watchdog
  }

  let ending: Promise<void> | undefined
  return { child, started: Promise.resolve(), end: () => (ending ??= end()) }
}
