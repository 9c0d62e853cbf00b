import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startModelServer } from '../../../test/model-server.ts'

/** The built command. */
export const bin = join(import.meta.dirname, '../dist/capstan.js')

/** A loopback URL at which every request loses its connection, until the test ends. */
export async function deadService(): Promise<string> {
  const server = createServer((request) => request.socket.destroy())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** A model server that closes when the test ends. */
export async function modelServer(script: Parameters<typeof startModelServer>[0]) {
  const server = await startModelServer(script)
  onTestFinished(() => server.close())
  return { ...server, env: { OPENAI_API_KEY: 'sk-test-marker', OPENAI_BASE_URL: `${server.url}/v1` } }
}

/** A user's folder outside the checkout, with its own data folder, no keys and no Ollama. */
export async function project(files: Record<string, string | Buffer> = {}, variables: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'capstan-cli-')))
  const children: ChildProcess[] = []
  onTestFinished(() => {
    for (const child of children) child.kill('SIGKILL')
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  })
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  const env = {
    PATH: process.env.PATH,
    CAPSTAN_HOME: join(folder, 'data'),
    OLLAMA_HOST: await deadService(),
    ...variables,
  }

  /** Starts Node with these arguments. Its output so far is in `seen`. */
  function node(...args: string[]) {
    const child = spawn(process.execPath, args, { cwd: folder, env })
    children.push(child)
    const seen = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        seen[name] += text
      })
    }
    return { child, seen, ended: once(child, 'close').then(([code]) => ({ code, ...seen })) }
  }
  const start = (...args: string[]) => node(bin, ...args)
  function capstan(...args: string[]) {
    const { child, ended } = start(...args)
    child.stdin.end()
    return ended
  }
  /** Runs the command with `--json`, and parses all of stdout as one value. */
  async function json(...args: string[]) {
    const result = await capstan('--json', ...args)
    return { ...result, value: JSON.parse(result.stdout) }
  }
  return { folder, env, node, start, capstan, json }
}

/** For `expect.poll` on a loaded machine. */
export const PATIENCE = { timeout: 45_000 }
