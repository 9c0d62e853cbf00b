import { mkdirSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import type { SandboxExchange } from '@capstan/sandbox/exchange'
import type { evmToolkit } from '@capstan/toolkit-evm'
import type { SolanaOptions } from '@capstan/toolkit-solana'
import { dataFolder } from '../config/data-folder.ts'
import type { Settings } from '../config/settings.ts'
import { once } from './once.ts'

/** What the chain toolkits take. */
export type ChainOptions = NonNullable<Parameters<typeof evmToolkit>[0]>

const exchanges = new WeakMap<Settings, () => Promise<SandboxExchange['config']>>()
const chains = new WeakMap<Settings, Promise<ChainOptions>>()
const solanas = new WeakMap<Settings, Promise<(own: SolanaOptions) => SolanaOptions>>()

/** A session's one sandbox exchange, which starts with the first call. */
export function sandboxExchange(settings: Settings): () => Promise<SandboxExchange['config']> {
  const start = async (): Promise<SandboxExchange['config']> => {
    const { startExchange } = await import('@capstan/sandbox/exchange')
    return (await startExchange({ stateFile: stateFile(settings, 'exchange.db') })).config
  }
  const exchange = exchanges.get(settings) ?? once(start)
  exchanges.set(settings, exchange)
  return exchange
}

/** A session's one sandbox chain, which starts with the first call. */
export function sandboxChain(settings: Settings): Promise<ChainOptions> {
  const chain = chains.get(settings) ?? lazyChainOptions(settings)
  chains.set(settings, chain)
  return chain
}

/**
 * A user's options, moved to the sandbox. Its contracts and vaults take the place of theirs, and its paid API answers for
 * their hosts. Their health floor and their hosts' caps stand.
 */
export function onSandbox(sandbox: ChainOptions, own: ChainOptions): ChainOptions {
  const stock = sandbox.x402?.hosts ?? {}
  const { baseUrl } = Object.values(stock)[0] ?? {}
  const hosts = Object.entries(own.x402?.hosts ?? {}).map(([name, host]) => [
    name,
    { ...host, payTo: undefined, baseUrl },
  ])
  return {
    ...own,
    ...sandbox,
    contacts: { ...sandbox.contacts, ...own.contacts },
    lending: { ...own.lending, ...sandbox.lending },
    x402: { hosts: { ...stock, ...Object.fromEntries(hosts) } },
  }
}

async function lazyChainOptions(settings: Settings): Promise<ChainOptions> {
  const { lazyChain } = await import('@capstan/sandbox/chain')
  const { toolkitOptions } = lazyChain({ stateFile: stateFile(settings, 'chain.db') })
  const own = (settings.config.contacts ?? {}) as Record<string, `0x${string}`>
  const taken = new Set(Object.keys(own).map((name) => name.toLowerCase()))
  const stock = Object.entries(toolkitOptions.contacts).filter(([name]) => !taken.has(name.toLowerCase()))
  return { ...toolkitOptions, contacts: { ...Object.fromEntries(stock), ...own } }
}

/** Moves a user's options to the session's one sandbox Solana, which starts with the first call. */
export function sandboxSolana(settings: Settings): Promise<(own: SolanaOptions) => SolanaOptions> {
  const solana = solanas.get(settings) ?? lazySolanaOptions(settings)
  solanas.set(settings, solana)
  return solana
}

async function lazySolanaOptions(settings: Settings): Promise<(own: SolanaOptions) => SolanaOptions> {
  const { lazySolana } = await import('@capstan/sandbox/solana')
  const { toolkitOptions } = lazySolana({ stateFile: stateFile(settings, 'solana.db') })
  return (own) => {
    const taken = new Set(Object.keys(own.contacts ?? {}).map((name) => name.toLowerCase()))
    const stock = Object.entries(toolkitOptions.contacts).filter(([name]) => !taken.has(name))
    return { ...own, ...toolkitOptions, contacts: { ...Object.fromEntries(stock), ...own.contacts } }
  }
}

/** Where a part of the sandbox lasts. It lies beside the store, whose ledger and nonces it must agree with. */
function stateFile({ store, env }: Settings, name: string): string | undefined {
  if (store === ':memory:') return undefined
  const folder = isAbsolute(store) ? `${store}-sandbox` : join(dataFolder(env), 'shared-sandbox')
  mkdirSync(folder, { recursive: true })
  return join(folder, name)
}
