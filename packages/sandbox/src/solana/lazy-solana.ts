import { CapstanError, checkOptions } from '@capstan/core'
import { accounts } from './accounts.ts'
import type { SandboxSolana, SolanaOptions } from './start-solana.ts'
import { type SolanaToolkitOptions, toolkitOptions } from './toolkit-options.ts'

/** A sandbox Solana that has not necessarily started. */
export interface LazySolana {
  /** Pass these to `solanaToolkit`. The first call of one of its tools starts the chain. */
  toolkitOptions: SolanaToolkitOptions<() => Promise<string>>
  accounts: typeof accounts
  /** Starts the chain, or returns the one that is running. */
  start(): Promise<SandboxSolana>
  /** Stops the chain if it was started. Optional: it ends with this process. */
  close(): Promise<void>
}

/**
 * Starts LiteSVM behind Solana's JSON-RPC, with tokens, price feeds and a stand-in for Jupiter. Nothing on it is real.
 *
 * @example
 * const { toolkitOptions, accounts } = await startSolana()
 */
export async function startSolana(options: SolanaOptions = {}): Promise<SandboxSolana> {
  checkOptions(options, ['stateFile'], { of: 'startSolana' })
  const { start } = await import('./start-solana.ts').catch((cause: unknown) => {
    throw new CapstanError('SANDBOX_FAILED', "LiteSVM, which runs the sandbox's Solana, could not be loaded.", {
      hint: 'It has builds for Linux and macOS. On Windows, use WSL.',
      cause,
    })
  })
  return start(options)
}

/**
 * A sandbox Solana that costs nothing until a Solana tool is first called.
 *
 * @example
 * const { toolkitOptions } = lazySolana({ stateFile: 'solana.db' })
 */
export function lazySolana(options: SolanaOptions = {}): LazySolana {
  let running: Promise<SandboxSolana> | undefined
  function start(): Promise<SandboxSolana> {
    running ??= startSolana(options).catch((error: unknown) => {
      running = undefined
      throw error
    })
    return running
  }
  return {
    toolkitOptions: toolkitOptions(async () => (await start()).url),
    accounts,
    start,
    close: async () => (await running?.catch(() => undefined))?.close(),
  }
}
