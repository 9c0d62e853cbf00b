import { Console } from 'node:console'
import { join } from 'node:path'
import type { BacktestOptions } from '@capstan/backtest'
import { dataFolder } from '../config/data-folder.ts'
import { loadSettings } from '../config/settings.ts'
import { createPolicy } from '../session/policy.ts'
import { type BacktestFlags, pairsOf } from './backtest-flags.ts'
import { loadCandles } from './load-candles.ts'
import { loadSubject, type Subject } from './subject.ts'

/** What the flags and the configuration ask to be tried. The configured store is never opened. */
export async function setUp(flags: BacktestFlags): Promise<{ subject: Subject; options: BacktestOptions }> {
  const { from, to, feeRate, slippageBps, balance } = flags
  const balances = balance && Object.fromEntries(pairsOf(balance, '--balance', 'USDT=10000'))
  const settings = await loadSettings(flags)
  // What a user's code logs is progress, and must not spoil the one JSON value.
  if (flags.json) globalThis.console = new Console(process.stderr)
  const subject = await loadSubject(flags, settings)
  const candles = await loadCandles(flags, subject.values)
  const limits = settings.config.policy ?? {}
  // As in the sandbox, the policy asks no outside service.
  const policy = Object.keys(limits).length > 0 ? await createPolicy({ ...settings, mode: 'sandbox' }) : undefined
  const exchange = limits.allowedVenues?.[0]
  const modelCache = join(dataFolder(settings.env), 'backtest-replies')
  return { subject, options: { candles, from, to, balances, feeRate, slippageBps, policy, exchange, modelCache } }
}
