import { accounts } from './accounts.ts'
import { type ChainOptions, type SandboxChain, startChain } from './start-chain.ts'
import { type ChainToolkitOptions, toolkitOptions } from './toolkit-options.ts'

/** A sandbox chain that has not necessarily started. */
export interface LazyChain {
  /** Pass these to `evmToolkit` and `dexToolkit`. The first call of one of their tools starts the chain. */
  toolkitOptions: ChainToolkitOptions<() => Promise<string>>
  accounts: typeof accounts
  /** Starts the chain, or returns the one that is running. */
  start(): Promise<SandboxChain>
  /** Stops the chain if it was started. Optional: it ends with this process. */
  close(): Promise<void>
}

/**
 * A sandbox chain that costs nothing until a chain tool is first called.
 *
 * @example
 * const evm = evmToolkit(lazyChain({ stateFile: 'chain.db' }).toolkitOptions)
 */
export function lazyChain(options: ChainOptions = {}): LazyChain {
  let running: Promise<SandboxChain> | undefined
  function start(): Promise<SandboxChain> {
    running ??= startChain(options).catch((error: unknown) => {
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
