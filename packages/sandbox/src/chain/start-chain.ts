import { accounts } from './accounts.ts'
import { resultOf, startAnvil } from './anvil.ts'
import { deploy } from './deploy.ts'
import { fileHistory, memoryHistory } from './history.ts'
import { createReplica } from './replica.ts'
import { type ChainFault, checkFault, serveRpc } from './rpc-server.ts'
import { type ChainToolkitOptions, feeds, tokens, toolkitOptions } from './toolkit-options.ts'

/** Options of {@link startChain} and `lazyChain`. */
export interface ChainOptions {
  /** Keeps the chain between processes. Any number of them may use one file at once. Default: a fresh chain. */
  stateFile?: string
}

/** A running sandbox chain. */
export interface SandboxChain {
  /** Its JSON-RPC endpoint, served by this process. Any path is accepted. */
  url: string
  /** Pass these to `evmToolkit` and `dexToolkit`. */
  toolkitOptions: ChainToolkitOptions
  accounts: typeof accounts
  tokens: typeof tokens
  feeds: typeof feeds
  /** The methods of the last 1,000 HTTP requests, oldest first. Those of a batch are joined with commas. */
  requests: string[]
  /** Sends any request, anvil's own included, past the faults. */
  rpc<Result = unknown>(method: string, ...params: unknown[]): Promise<Result>
  /** Moves a USD feed, which Aave reads too. The pools' prices stay. */
  setPrice(symbol: keyof typeof feeds, usd: string): Promise<void>
  /** Makes the next matching requests fail. */
  inject(fault: ChainFault): void
  clearFaults(): void
  /** Optional: the chain keeps no process alive and ends with this one. */
  close(): Promise<void>
}

/** Starts anvil with tokens, price feeds, names and Uniswap v2 and v3 pools. Nothing on it is real. */
export async function startChain({ stateFile }: ChainOptions = {}): Promise<SandboxChain> {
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
