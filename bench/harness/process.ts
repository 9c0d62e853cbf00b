import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Sample, Setting } from './case.ts'

/** A path from the root of the repository. */
export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

/** Thrown when a process is stopped for taking too long. */
export class OutOfTime extends Error {}

const LIMIT_MS = 60_000
/** The fastest engines are still getting faster after one second of CPU time, and have about settled after two. */
const TIMES = { warmUpMs: 2000, measureMs: 1000 }
// The whole environment of a measured process: no key, proxy or Node option of the caller's, and no telemetry.
const ENV = {
  PATH: process.env.PATH,
  NODE_ENV: 'production',
  DO_NOT_TRACK: '1',
  LANGSMITH_TRACING: 'false',
  MASTRA_OFFLINE: 'true',
  MASTRA_TELEMETRY_DISABLED: '1',
  OPENAI_AGENTS_DISABLE_TRACING: '1',
}

/** Runs `work` with an empty folder, which is removed afterwards. */
export async function inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-bench-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Runs Node to its end. `report` is what it wrote to file descriptor 3. Throws unless it exits with 0. */
export async function node(
  args: string[],
  { cwd, home = cwd, limitMs = LIMIT_MS }: { cwd: string; home?: string; limitMs?: number },
): Promise<{ stdout: string; report: string; wallMs: number }> {
  const start = performance.now()
  const env = { ...ENV, HOME: home, CAPSTAN_HOME: home }
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] })
  const timer = setTimeout(() => child.kill('SIGKILL'), limitMs)
  const output = Promise.all([1, 2, 3].map((fd) => text(child.stdio[fd] as Readable)))
  const [code] = await once(child, 'exit').finally(() => clearTimeout(timer))
  const wallMs = performance.now() - start
  const [stdout = '', stderr = '', report = ''] = await output
  if (code !== 0 && child.killed) throw new OutOfTime(`not finished in ${limitMs / 1000} s`)
  if (code !== 0) throw new Error((stderr + stdout).trim().slice(0, 2000) || `It exited with ${code}.`)
  return { stdout, report, wallMs }
}

/** The Node flags for our own rows. */
export function ourFlags({ source, profile }: Setting): string[] {
  return [
    ...(source ? ['--conditions=capstan-source'] : []),
    ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []),
  ]
}

/** Measures a subject, named as `folder/file.mjs#export` under bench/, in a fresh process. */
export function subject(setting: Setting, name: string, params: object = {}): () => Promise<Sample> {
  const [file, exported = ''] = name.split('#')
  const peer = name.startsWith('peers/')
  const target = [fromRoot('bench/subjects/worker.mjs'), pathToFileURL(fromRoot(`bench/${file}`)).href, exported]
  return () =>
    inFolder(async (folder) => {
      const times = setting.quick ? { warmUpMs: 0, measureMs: 0 } : TIMES
      const json = JSON.stringify({ ...times, quick: setting.quick, folder, ...params })
      const args = [...(peer ? [] : ourFlags(setting)), ...target, json]
      return JSON.parse((await node(args, { cwd: folder })).report)
    })
}
