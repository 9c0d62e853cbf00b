import type { Readable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { CapstanError, redact } from '@capstan/core'

/** How a program ended, and the start of what it printed. */
type ProcessResult = {
  /** Null when it was killed. */
  exitCode: number | null
  stdout: string
  stderr: string
  timedOut: boolean
  truncated: boolean
}

const MAX_OUTPUT_CHARS = 8000
// More is kept than is shown, so that a secret across the cut is still recognised.
const KEPT_CHARS = 2 * MAX_OUTPUT_CHARS
const INHERITED = ['PATH', 'LANG', 'LC_ALL', 'TZ', 'TMPDIR']
const PIPE_GRACE_MS = 1000
// `read` returns when our end of the pipe closes, however we die: no exit handler runs after a SIGKILL.
const WATCHDOG = 'read _; kill -KILL "-$1"'

/**
 * Runs a program with a bare environment and no input. Its process group is killed when it ends, times out or is
 * aborted, and when this process dies.
 */
export async function runProcess(
  [program, ...args]: [string, ...string[]],
  { cwd, timeoutMs, signal }: { cwd: string; timeoutMs: number; signal: AbortSignal },
): Promise<ProcessResult> {
  const { execa } = await import('execa')
  signal.throwIfAborted()
  const env = { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), HOME: cwd }
  const run = execa({ env, extendEnv: false, buffer: false, reject: false, detached: true, killSignal: 'SIGKILL' })
  const child = run(program, args, {
    cwd,
    stdin: 'ignore',
    timeout: timeoutMs,
    cancelSignal: signal,
    killDescendants: true,
  })
  if (child.pid === undefined) {
    const hint = 'Install it, or put it on the PATH.'
    throw new CapstanError('PROGRAM_NOT_FOUND', `${program} could not be started.`, {
      hint,
      cause: (await child).cause,
    })
  }
  const watchdog = run('/bin/sh', ['-c', WATCHDOG, 'watchdog', String(child.pid)])
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)]
  child.nodeChildProcess.once('exit', () => {
    child.kill()
    watchdog.kill()
    // A process that left the group could hold the pipes open for good.
    setTimeout(() => setImmediate(() => [child.stdout.destroy(), child.stderr.destroy()]), PIPE_GRACE_MS).unref()
  })
  const { exitCode = null, timedOut } = await child
  const truncated = Math.max(stdout.text.length, stderr.text.length) > MAX_OUTPUT_CHARS
  return { exitCode, stdout: shown(stdout.text), stderr: shown(stderr.text), timedOut, truncated }
}

function collect(stream: Readable): { text: string } {
  const output = { text: '' }
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (output.text.length < KEPT_CHARS) output.text += chunk
  })
  return output
}

function shown(text: string): string {
  const plain = stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '')
  return redact(plain).slice(0, MAX_OUTPUT_CHARS).toWellFormed()
}
