import type { Address } from 'viem'
import type { Token } from '../asset/token.ts'
import type { TokenAmount } from '../read/tokens.ts'
import type { Health } from './health.ts'

/** The arguments of every lending action. */
export interface LendArgs {
  token: string
  /** In whole units. All but a borrow also take "all". */
  amount: string
  /** A name in `lending.vaults`, for a supply or a withdrawal. Default: Aave. */
  vault?: string
}

/** What a lending action adds to its result. Once it is confirmed, `amount` is read from its logs. */
export interface Lent extends TokenAmount, Partial<Health> {
  /** `aave`, or the name of the vault. */
  market: string
}

/** What a lending plan keeps. */
export interface LendDetail {
  shown: Lent
  token: Token & { address: Address }
  /** For a deposit in a vault: the vault, and the fewest shares that are fair for it. */
  deposit?: { vault: Address; minShares: string }
}
