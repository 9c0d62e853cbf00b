import { spawn } from 'node:child_process'
import { Agent, request } from 'node:http'
import { createRequire } from 'node:module'
import type { Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { CapstanError } from '@capstan/core'

/** A JSON-RPC reply, without its envelope. */
export interface Reply {
  result?: unknown
  error?: { code: number; message: string }
}

/** A running anvil that mines only when told to. */
export interface Anvil {
  send(method: string, params?: unknown): Promise<Reply>
  stop(): Promise<void>
}

// Anvil cannot watch its parent, so a guard does: its stdin closes however this process ends, and it then ends anvil.
const SHELL_GUARD = 'exec 3<&0; "$@" & pid=$!; (read _ <&3; kill -9 $pid) >/dev/null 2>&1 & wait $pid'
const NODE_GUARD = `const [file, ...args] = process.argv.slice(1)
const child = require('node:child_process').spawn(file, args, { stdio: ['ignore', 1, 2] })
child.on('exit', () => process.exit())
process.stdin.on('close', () => child.kill()).resume()`

/** Starts anvil on a free loopback port. It does not keep this process alive, and never outlives it. */
export async function startAnvil(genesisTime: number): Promise<Anvil> {
  const flags = `--host 127.0.0.1 --port 0 --no-mining --no-cors --order fifo --hardfork prague --gas-limit 200000000 --timestamp ${genesisTime}`
  const command = [findBinary(), ...flags.split(' ')]
  const guard =
    process.platform === 'win32'
      ? spawn(process.execPath, ['-e', NODE_GUARD, ...command], { windowsHide: true })
      : spawn('/bin/sh', ['-c', SHELL_GUARD, 'anvil-guard', ...command], { detached: true })
  const ended = new Promise<void>((resolve) => guard.once('close', () => resolve()))
  guard.stdin.on('error', () => {})
  const port = await new Promise<number>((resolve, reject) => {
    let [banner, complaint] = ['', '']
    guard.stdout.on('data', function listen(chunk: Buffer) {
      banner += chunk
      const found = /Listening on 127\.0\.0\.1:(\d+)\s/.exec(banner)
      if (!found) return
      guard.stdout.off('data', listen).resume()
      resolve(Number(found[1]))
    })
    guard.stderr.on('data', (chunk: Buffer) => {
      complaint = `${complaint}${chunk}`.slice(-500)
    })
    guard.once('error', (error) => reject(cannotStart(error.message)))
    ended.then(() => reject(cannotStart(complaint.trim())))
  })
  const handles = [guard, ...([guard.stdin, guard.stdout, guard.stderr] as Socket[])]
  for (const handle of handles) handle.unref()
  const agent = new Agent({ keepAlive: true })
  return {
    send: (method, params = []) =>
      new Promise((resolve, reject) => {
        const headers = { 'content-type': 'application/json' }
        request({ host: '127.0.0.1', port, method: 'POST', agent, headers }, (response) => {
          text(response).then(JSON.parse).then(resolve, reject)
        })
          .on('error', reject)
          .end(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }))
      }),
    async stop() {
      agent.destroy()
      for (const handle of handles) handle.ref()
      guard.stdin.end()
      await ended
    },
  }
}

/** The result of a reply, or its error thrown. */
export function resultOf({ result, error }: Reply): unknown {
  if (error) throw new CapstanError('SANDBOX_CHAIN_REFUSED', `The sandbox chain refused a request: ${error.message}`)
  return result
}

function findBinary(): string {
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`
  try {
    const wrapper = createRequire(import.meta.url).resolve('@foundry-rs/anvil/package.json')
    const file = process.platform === 'win32' ? 'anvil.exe' : 'anvil'
    return createRequire(wrapper).resolve(`@foundry-rs/anvil-${platform}/bin/${file}`)
  } catch {
    throw cannotStart(`no build of anvil is installed for ${platform}`)
  }
}

function cannotStart(reason: string): CapstanError {
  return new CapstanError('SANDBOX_CHAIN_UNAVAILABLE', `The sandbox chain did not start: ${reason}.`, {
    hint: 'Install @foundry-rs/anvil with its optional dependencies.',
  })
}
