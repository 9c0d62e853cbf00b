import { CapstanError } from '@capstan/core'
import { type EvmOptions, evmToolkit } from '@capstan/toolkit-evm'
import type { Config } from './schema.ts'

/** The contracts, vaults and paid hosts that the toolkit would refuse. Each is tried alone, so that its line is known. */
export function* chainConflictsIn(config: Config): Generator<{ path: string[]; problem: string }> {
  const names = Object.keys(config.chains ?? {})
  // Only the names count here: nothing connects.
  const chains = names.length > 0 ? Object.fromEntries(names.map((name) => [name, { rpcUrl: () => '' }])) : undefined
  for (const [path, options] of entriesOf(config)) {
    try {
      evmToolkit({ chains, ...options } as EvmOptions)
    } catch (error) {
      if (!(error instanceof CapstanError)) throw error
      yield { path, problem: error.message }
    }
  }
}

function* entriesOf({ contracts = {}, contacts, lending = {}, x402 = {} }: Config): Generator<[string[], object]> {
  for (const [name, contract] of Object.entries(contracts)) {
    // A file is checked when it is read.
    const abi = Array.isArray(contract.abi) ? contract.abi : contract.writes.map((write) => `${write}()`)
    yield [['contracts', name], { contacts, contracts: { [name]: { ...contract, abi } } }]
  }
  const { minHealthFactor, vaults = {} } = lending
  if (minHealthFactor) yield [['lending', 'minHealthFactor'], { lending: { minHealthFactor } }]
  for (const [name, vault] of Object.entries(vaults)) {
    yield [['lending', 'vaults', name], { lending: { vaults: { [name]: vault } } }]
  }
  for (const [name, host] of Object.entries(x402.hosts ?? {})) {
    yield [['x402', 'hosts', name], { x402: { hosts: { [name]: host } } }]
  }
}
