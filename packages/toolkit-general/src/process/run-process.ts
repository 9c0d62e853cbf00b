import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { CapstanError, redact } from '@capstan/core'

/** How a program ended, and the start of what it printed. */
export interface ProcessResult {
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

/** Runs a program with a bare environment and no input. Its process group is killed when it ends, times out or is aborted. */
export function runProcess(
  [program, ...args]: [string, ...string[]],
  { cwd, timeoutMs, signal }: { cwd: string; timeoutMs: number; signal: AbortSignal },
): Promise<ProcessResult> {
  return new Promise((resolve, reject) => {
    const env = { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), HOME: cwd }
    const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
    const outputs = [collect(child.stdout), collect(child.stderr)]
    let timedOut = false
    function kill(): void {
      try {
        if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL')
      } catch {
        child.kill('SIGKILL')
      }
    }
    const limit = setTimeout(() => {
      timedOut = true
      kill()
    }, timeoutMs)
    signal.addEventListener('abort', kill)
    process.on('exit', kill)
    function release(): void {
      clearTimeout(limit)
      signal.removeEventListener('abort', kill)
      process.off('exit', kill)
    }
    child.on('error', (cause) => {
      release()
      reject(
        new CapstanError('PROGRAM_NOT_FOUND', `${program} could not be started.`, {
          hint: 'Install it, or put it on the PATH.',
          cause,
        }),
      )
    })
    child.on('exit', () => {
      release()
      kill()
      // A process that left the group could hold the pipes open for good.
      setTimeout(() => setImmediate(() => [child.stdout.destroy(), child.stderr.destroy()]), PIPE_GRACE_MS).unref()
    })
    child.on('close', (exitCode) => {
      const [stdout = '', stderr = ''] = outputs.map(({ text }) =>
        clean(text).slice(0, MAX_OUTPUT_CHARS).toWellFormed(),
      )
      resolve({
        exitCode,
        stdout,
        stderr,
        timedOut,
        truncated: outputs.some(({ text }) => text.length > MAX_OUTPUT_CHARS),
      })
    })
  })
}

function collect(stream: Readable): { text: string } {
  const output = { text: '' }
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (output.text.length < KEPT_CHARS) output.text += chunk
  })
  return output
}

const clean = (text: string) => redact(stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, ''))
