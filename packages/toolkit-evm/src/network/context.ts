import type { Mode } from '@capstan/core'
import type { Address, Client, Hex } from 'viem'
import type { z } from 'zod'
import type { Network } from './network.ts'
import type { EvmOptions } from './options.ts'

/** The configured chains, contacts and wallet, as every tool of one toolkit shares them. */
export interface Networks {
  all: readonly Network[]
  /** By lower-case name. */
  contacts: ReadonlyMap<string, { name: string; address: Address }>
  options: EvmOptions
  /** The mode of every chain, unless they differ. */
  mode: Mode | undefined
  /** The schema of a `chain` argument. */
  chainInput: z.ZodOptional<z.ZodEnum<Record<string, string>>>
  get(chain: string | undefined): Network
  /** Runs one piece of work on a chain. Whatever it throws comes out as a CapstanError that holds no URL. */
  use<Result>(
    chain: string | undefined,
    signal: AbortSignal,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result>
}

/** One tool call's access to one chain, whose RPC has shown the right chain id. */
export interface Connection {
  networks: Networks
  network: Network
  chainId: number
  client: Client
  signal: AbortSignal
  /** Calls a contract; undefined means that it reverted. Calls made in the same tick share one request. */
  call(to: Address, data: Hex): Promise<Hex | undefined>
  /** Goes into every result. */
  label: ChainLabel
}

/** Says where a result comes from. */
export interface ChainLabel {
  chain: string
  /** Present on a chain whose money is not real. */
  simulated?: true
}
