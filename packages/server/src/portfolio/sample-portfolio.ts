import type { Runtime } from '@capstan/core'
import type { Settings } from '../options.ts'
import { recordSample, SAMPLE_EVERY_MS } from './history.ts'
import { readPortfolio } from './read-portfolio.ts'

/** Samples the operator's portfolio until the server stops, so that its chart has no gap while nobody looks. */
export function samplePortfolio(runtime: Runtime, settings: Settings): void {
  const { mode, signal, onError } = settings
  if (mode === undefined) return
  async function sample(): Promise<void> {
    const portfolio = await readPortfolio(runtime, settings, undefined)
    if (!signal?.aborted) await recordSample(runtime, portfolio, undefined)
  }
  const timer = setInterval(() => sample().catch(onError), SAMPLE_EVERY_MS).unref()
  signal?.addEventListener('abort', () => clearInterval(timer))
}
