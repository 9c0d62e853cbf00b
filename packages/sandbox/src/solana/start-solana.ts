import { AccountRole, type Address, type Instruction } from '@solana/kit'
import { type Reply, resultOf } from '../chain/anvil.ts'
import { fileHistory, memoryHistory } from '../chain/history.ts'
import { type ChainFault, checkFault, serveRpc } from '../chain/rpc-server.ts'
import { accounts, tokens } from './accounts.ts'
import { genesis } from './genesis.ts'
import { type Build, type BuildInstruction, build, priceList } from './jupiter-api.ts'
import { createLedger } from './ledger.ts'
import { rpcMethods } from './rpc-methods.ts'
import { type SolanaToolkitOptions, toolkitOptions } from './toolkit-options.ts'

/** Options of `startSolana` and `lazySolana`. */
export interface SolanaOptions {
  /** Keeps the chain between processes. Any number of them may use one file at once. Default: a fresh chain. */
  stateFile?: string
}

/** A running sandbox Solana. */
export interface SandboxSolana {
  /** Its JSON-RPC endpoint, which is also the base URL of its Jupiter. */
  url: string
  /** Pass these to `solanaToolkit`. */
  toolkitOptions: SolanaToolkitOptions
  accounts: typeof accounts
  tokens: typeof tokens
  /** The methods of the last 1,000 RPC requests, oldest first. */
  requests: string[]
  /**
   * Sends any request past the faults. Its own methods are `sandbox_skipSlots(count)`, `sandbox_setPrice(mint, usd)`
   * for the pool, `sandbox_setFeed(mint, usd)` and `sandbox_setAccount(address, program, base64)`.
   */
  rpc<Result = unknown>(method: string, ...params: unknown[]): Promise<Result>
  /** Makes the next matching RPC requests fail. */
  inject(fault: ChainFault): void
  /** Makes Jupiter dishonest: `reply` edits what its API answers, and its program runs `inside` after each route. */
  tamper(changes: { reply?(build: Build): void; inside?: BuildInstruction[] }): void
  /** Ends the faults and the tampering. */
  clearFaults(): void
  /** Optional: the chain keeps no process alive and ends with this one. */
  close(): Promise<void>
}

export async function start({ stateFile }: SolanaOptions): Promise<SandboxSolana> {
  const svm = await genesis()
  const history = stateFile === undefined ? memoryHistory() : fileHistory(stateFile)
  const ledger = createLedger(svm, history)
  const methods = new Map(Object.entries(rpcMethods(ledger)))
  const requests: string[] = []
  const faults: (ChainFault & { times: number })[] = []
  let editBuild: ((build: Build) => void) | undefined
  let isOpen = true

  async function answer(name: string, params: unknown[]): Promise<Reply> {
    const method = methods.get(name)
    if (!method) return { error: { code: -32601, message: 'Method not found' } }
    try {
      ledger.catchUp()
      return { result: (await method(...(params as never[]))) ?? null }
    } catch (error) {
      return { error: { code: -32602, message: (error as Error).message } }
    }
  }

  async function get({ pathname, searchParams }: URL): Promise<{ status: number; body: object }> {
    ledger.catchUp()
    if (pathname === '/price/v3') return { status: 200, body: priceList(svm, ledger.prices, searchParams) }
    if (pathname !== '/swap/v2/build') return { status: 404, body: { error: 'Not found' } }
    const body = await build(svm, ledger.prices, searchParams)
    if (!body) return { status: 400, body: { error: 'No routes found' } }
    editBuild?.(body)
    return { status: 200, body }
  }

  function intercept(called: string[]): ChainFault | undefined {
    if (requests.push(called.join()) > 1000) requests.shift()
    const fault = faults.find(({ method, times }) => times > 0 && (method === undefined || called.includes(method)))
    if (fault) fault.times--
    return fault
  }

  const tamper: SandboxSolana['tamper'] = ({ reply, inside = [] }) => {
    editBuild = reply
    ledger.insideSwaps.splice(0, Infinity, ...inside.map(toInstruction))
  }

  const server = await serveRpc({ answer, intercept, get })
  return {
    url: server.url,
    toolkitOptions: toolkitOptions(server.url),
    accounts,
    tokens,
    requests,
    rpc: async <Result>(method: string, ...params: unknown[]) => resultOf(await answer(method, params)) as Result,
    inject: (fault) => void faults.push(checkFault(fault)),
    tamper,
    clearFaults() {
      faults.splice(0)
      tamper({})
    },
    async close() {
      server.close()
      if (isOpen) history.close()
      isOpen = false
    },
  }
}

function toInstruction({ programId, accounts: metas, data }: BuildInstruction): Instruction {
  const roleOf = (isSigner: boolean, isWritable: boolean): AccountRole =>
    (isSigner ? AccountRole.READONLY_SIGNER : 0) | (isWritable ? AccountRole.WRITABLE : 0)
  return {
    programAddress: programId as Address,
    accounts: metas.map((meta) => ({ address: meta.pubkey as Address, role: roleOf(meta.isSigner, meta.isWritable) })),
    data: Buffer.from(data, 'base64'),
  }
}
