import { checkOptions } from '@capstan/core'
import { accounts } from './accounts.ts'
import { resultOf, startAnvil } from './anvil.ts'
import { deploy } from './deploy.ts'
import { fileHistory, memoryHistory } from './history.ts'
import { createReplica } from './replica.ts'
import { type ChainFault, checkFault, serveRpc } from './rpc-server.ts'
import { type ChainToolkitOptions, feeds, tokens, toolkitOptions } from './toolkit-options.ts'

/** Options of {@link startChain} and `lazyChain`. */
export interface ChainOptions {
  /**
   * Keeps the chain between processes. Any number of them may use one file at once. Default: a fresh chain. Each start
   * replays the file, so it takes longer as the file grows.
   */
  stateFile?: string
}

/** A running sandbox chain. */
export interface SandboxChain {
  /** Its JSON-RPC endpoint, served by this process. Any path is accepted. */
  url: string
  /** Pass these to `evmToolkit` and `dexToolkit`. */
  toolkitOptions: ChainToolkitOptions
  /** The wallet, which is also `sandbox.eth`, and its contacts. Their keys are public. */
  accounts: typeof accounts
  /**
   * The wallet holds 10,000 each of ETH, USDC, USDT and DAI, 10 WETH, 1 WBTC, 10 MKR, 1,000 FEE and 1,000 EVIL. USDT
   * returns nothing, and an allowance must be zeroed before it changes. MKR has a `bytes32` symbol. FEE keeps 1% of
   * each transfer. EVIL has instructions in its name, and a thin pool.
   */
  tokens: typeof tokens
  /** ETH starts at 3,000 USD, and BTC at 90,000. */
  feeds: typeof feeds
  /** The methods of the last 1,000 HTTP requests, oldest first. Those of a batch are joined with commas. */
  requests: string[]
  /**
   * Sends any request, anvil's own included, past the faults. `evm_setAutomine` with `false` leaves transactions stuck
   * until `evm_mine`, `anvil_dropTransaction` drops one, and `anvil_reorg` reorganises the chain.
   */
  rpc<Result = unknown>(method: string, ...params: unknown[]): Promise<Result>
  /** Moves a USD feed, which Aave reads too. The pools' prices stay. */
  setPrice(symbol: keyof typeof feeds, usd: string): Promise<void>
  /** Makes the next matching requests fail. */
  inject(fault: ChainFault): void
  /** Ends the injected faults. */
  clearFaults(): void
  /** Optional: the chain keeps no process alive and ends with this one. */
  close(): Promise<void>
}

/**
 * Starts anvil with tokens, price feeds, names and Uniswap v2 and v3 pools. Nothing on it is real. The chain is named
 * `sandbox`, and has the id 31337. This process serves its RPC, so do not block it with `spawnSync`.
 *
 * @example
 * const chain = await startChain()
 * const evm = evmToolkit(chain.toolkitOptions)
 * chain.inject({ kind: 'drop-reply', method: 'eth_sendRawTransaction' })
 * await runtime.call(evm.transfer, { to: 'alice', amount: '2.01', token: 'USDC' })
 */
export async function startChain(options: ChainOptions = {}): Promise<SandboxChain> {
  checkOptions(options, ['stateFile'], { of: 'startChain' })
  const { stateFile } = options
  const history = stateFile === undefined ? memoryHistory() : fileHistory(stateFile)
  const anvil = await startAnvil(history.genesisTime).catch((error: unknown) => {
    history.close()
    throw error
  })
  const answer = createReplica(anvil, history)
  const requests: string[] = []
  const faults: (ChainFault & { times: number })[] = []

  function intercept(methods: string[]): ChainFault | undefined {
    if (requests.push(methods.join()) > 1000) requests.shift()
    const fault = faults.find(({ method, times }) => times > 0 && (method === undefined || methods.includes(method)))
    if (fault) fault.times--
    return fault
  }

  try {
    await deploy(anvil, history.genesisTime + 1)
    await answer('eth_chainId', [])
    const server = await serveRpc({ answer, intercept })
    let stopped: Promise<void> | undefined
    return {
      url: server.url,
      toolkitOptions: toolkitOptions(server.url),
      accounts,
      tokens,
      feeds,
      requests,
      rpc: async <Result>(method: string, ...params: unknown[]) => resultOf(await answer(method, params)) as Result,
      async setPrice(symbol, usd) {
        const { setPriceCall } = await import('./set-price.ts')
        resultOf(await answer('eth_sendTransaction', [setPriceCall(symbol, usd)]))
      },
      inject: (fault) => void faults.push(checkFault(fault)),
      clearFaults: () => void faults.splice(0),
      close() {
        server.close()
        stopped ??= anvil.stop().then(history.close)
        return stopped
      },
    }
  } catch (error) {
    await anvil.stop().then(history.close)
    throw error
  }
}
