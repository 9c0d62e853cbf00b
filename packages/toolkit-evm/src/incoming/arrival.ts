import type { Address, Hash } from 'viem'
import type { ChainLabel } from '../network/context.ts'
import type { TokenAmount } from '../read/tokens.ts'

/** The arguments of `evm_wait_for_transfer`. */
export interface WaitArgs {
  /** Default: the native coin. */
  token?: string
  /** In whole units. Smaller payments are passed over. */
  minAmount?: string
  /** Only this payer counts. */
  from?: string
  /** Default: the wallet. */
  to?: string
  /** Counts payments since this block. Default: from now. */
  fromBlock?: number
  /** Default: no limit. */
  timeoutMs?: number
  chain?: string
}

/** A payment that is final. `logIndex` is absent for the native coin. */
export interface Incoming extends TokenAmount {
  from: Address
  to: Address
  hash: Hash
  block: number
  logIndex?: number
}

/** How a wait for a payment ended. */
export type Arrival = ChainLabel & (({ arrived: true } & Incoming) | { arrived: false })
