import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Mode } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { type Browser, chromium } from 'playwright-core'
import { build } from 'vite'

/** The browser to drive, if this machine has one. */
export const browserPath = [process.env.CAPSTAN_BROWSER ?? '/usr/bin/chromium'].find((path) => existsSync(path))

const LIMITS = { askAboveUsd: '50', maxPerActionUsd: '500', maxPerDayUsd: '2000', maxActionsPerHour: 20 }
const token = 'a-token-for-the-browser-tests'

/** Starts a browser that can resolve no name, so that it reaches nothing but loopback. */
export function launch(): Promise<Browser> {
  if (!browserPath) throw new Error('There is no browser. Run .ci/install-browser, or set CAPSTAN_BROWSER.')
  return chromium.launch({
    executablePath: browserPath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  })
}

/** Builds the console into a new temporary folder. */
export async function buildConsole(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'capstan-console-'))
  await build({ root: join(import.meta.dirname, '..'), logLevel: 'error', build: { outDir, emptyOutDir: true } })
  return outDir
}

/** What a test may choose about its server. */
export interface StageOptions {
  chat?: string
  mode?: Mode
  /** Null sets no policy. */
  limits?: object | null
  approvalTtlMs?: number
  /** Fills the store, which is at this path, before the server starts. */
  seed?(path: string): Promise<void>
}

/** A sandbox exchange, and a server process that can be killed and started again on the same port and store. */
export async function startStage({ seed, limits = LIMITS, ...options }: StageOptions & { staticDir: string }) {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-stage-'))
  const exchange = await startExchange()
  exchange.setPrice('BTC/USDT', '65000')
  exchange.setPrice('ETH/USDT', '3000')
  const settings = {
    mode: 'sandbox',
    limits: limits ?? undefined,
    ...options,
    token,
    port: 0,
    store: join(folder, 'runs.db'),
    exchange: exchange.config,
  }
  await seed?.(settings.store)
  let child: ChildProcess

  async function start(): Promise<{ url: string; link: string }> {
    child = fork(join(import.meta.dirname, 'sandbox-server.ts'), [JSON.stringify(settings)], {
      execArgv: ['--conditions=capstan-source'],
    })
    const [address] = await Promise.race([once(child, 'message'), once(child, 'exit')])
    if (!address?.url) throw new Error('The server did not start.')
    settings.port = Number(new URL(address.url).port)
    return address
  }
  async function kill(): Promise<void> {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  }
  const { url, link } = await start()

  async function post(path: string, body: object) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
    return (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json()
  }
  const order = (args: object) =>
    post('/tools/cex_place_order/call', { args: { symbol: 'BTC/USDT', side: 'buy', type: 'market', ...args } })
  async function close(): Promise<void> {
    await kill()
    await exchange.close()
    rmSync(folder, { recursive: true })
  }
  return { url, link, exchange, start, kill, post, order, close }
}
