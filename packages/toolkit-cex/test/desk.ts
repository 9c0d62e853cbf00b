import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRuntime } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, vi } from 'vitest'
import { cexToolkit } from '../src/index.ts'

const allow = () => ({ verdict: 'allow' })
export const buy = { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' }

/** The path of a store that goes away with the test. */
export function storeFile() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-cex-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, 'store.db')
}

/** Live orders need a store that lasts. */
export const durableStore = () => sqliteStore(storeFile())

/** A clock that a test can move ahead of the real one. */
export function leadingClock(ahead = 0) {
  return {
    now: () => Date.now() + ahead,
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
    skip(ms) {
      ahead += ms
    },
  }
}

/** A toolkit on a runtime that allows every action, unless `runtimeOptions` has another policy. */
export function desk(options, runtimeOptions = {}) {
  const cex = cexToolkit(options)
  const runtime = createRuntime({ tools: [cex], policy: allow, ...runtimeOptions })
  onTestFinished(() => runtime.close())
  let calls = 0
  const call = (key, args = {}, more = {}) => runtime.call(cex[key], args, { id: `${key}-${++calls}`, ...more })
  return {
    cex,
    runtime,
    call,
    async ok(...args) {
      const result = await call(...args)
      expect(result).toEqual({ status: 'ok', output: expect.anything() })
      return result.output
    },
    async refusal(...args) {
      const result = await call(...args)
      expect(result).toMatchObject({ status: 'error' })
      return result.error
    },
    /** Places an order and recovers until it is no longer in doubt. Gives its action. */
    async settled(args) {
      await call('placeOrder', args, { id: 'order' })
      return vi.waitFor(
        async () => {
          await runtime.recover()
          const [action] = (await runtime.get('order')).actions
          expect(action.status).not.toMatch(/sending|unknown/)
          return action
        },
        { timeout: 40_000, interval: 100 },
      )
    },
  }
}

/** The sandbox exchange, with BTC held at 50,000. */
export async function sandbox(options) {
  const exchange = await startExchange(options)
  onTestFinished(() => exchange.close())
  exchange.setPrice('BTC/USDT', '50000')
  return exchange
}

/** A desk on a fresh sandbox. `config` changes the exchange's entry. */
export async function sandboxDesk({ config, balances, runtime, ...options } = {}) {
  const exchange = await sandbox({ balances })
  const exchanges = { sandbox: { ...exchange.config, ...config } }
  return { exchange, ...desk({ exchanges, trading: 'live', ...options }, runtime) }
}
