import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import type { Workspaces } from '../files/workspace.ts'
import { runProcess } from './run-process.ts'

/** How a kind of program is run. */
export interface ProgramOptions {
  /** Default 30 seconds. */
  timeoutMs?: number
  /** Default `/bin/sh`, or `python3`. */
  executable?: string
}

// The approver must see what will run, so nothing in it may be invisible or move the cursor.
const source = (description: string) =>
  z
    .string()
    .min(1)
    .max(20_000)
    .describe(description)
    .refine(
      (text) => !/[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]/u.test(text),
      'must hold no control or invisible characters. Write them as escapes',
    )

/** The tool `general_run_shell`. */
export function runShell(workspaceOf: Workspaces, { timeoutMs = 30_000, executable = '/bin/sh' }: ProgramOptions) {
  checkTimeout('shell', timeoutMs)
  return defineTool({
    name: 'general_run_shell',
    description:
      'Runs a shell command in the workspace folder once a person approves, and returns its exit code and output.',
    input: z.object({ command: source('A POSIX shell command.') }),
    timeoutMs: Number.POSITIVE_INFINITY,
    needsApproval: ({ command }) => headline('shell command', command),
    execute: ({ command }, { user, signal }) =>
      runProcess([executable, '-c', command], { cwd: workspaceOf(user).root, timeoutMs, signal }),
  })
}

/** The tool `general_run_python`. */
export function runPython(workspaceOf: Workspaces, { timeoutMs = 30_000, executable = 'python3' }: ProgramOptions) {
  checkTimeout('python', timeoutMs)
  return defineTool({
    name: 'general_run_python',
    description: 'Runs Python code in the workspace folder once a person approves, and returns what it prints.',
    input: z.object({ code: source('A whole script. Print what you need to see.') }),
    timeoutMs: Number.POSITIVE_INFINITY,
    needsApproval: ({ code }) => headline('Python code', code),
    // With -I, `import json` cannot pick up a json.py that a model wrote earlier and nobody approved.
    execute: ({ code }, { user, signal }) =>
      runProcess([executable, '-I', '-u', '-c', code], { cwd: workspaceOf(user).root, timeoutMs, signal }),
  })
}

/** Lines are numbered, as some views join them, and a second command would then read as part of a comment. */
function headline(what: string, source: string): string {
  const lines = source.trimEnd().split('\n')
  if (lines.length === 1) return `Run this ${what}, with your rights on this machine:\n${source}`
  const numbered = lines.map((line, index) => `[line ${index + 1}] ${line}`)
  return [`Run this ${what} of ${lines.length} lines, with your rights on this machine:`, ...numbered].join('\n')
}

/** A timer outside this range fires at once, which would kill every command that a person approved. */
function checkTimeout(option: string, timeoutMs: number): void {
  if (timeoutMs >= 1 && timeoutMs < 2 ** 31) return
  throw new CapstanError('INVALID_OPTION', `${option}.timeoutMs is ${timeoutMs}.`, {
    hint: 'Give a number of milliseconds, from 1 up to 24 days.',
  })
}
