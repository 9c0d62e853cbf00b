import type { Prepared } from '@capstan/core'
import type { AccountRole, Address, Instruction } from '@solana/kit'
import type { Token } from '../asset/token.ts'
import type { Connection } from '../node/connect.ts'

/** An instruction as plain JSON. `data` is base64. */
export interface Step {
  program: Address
  accounts: { address: Address; role: AccountRole }[]
  data: string
}

/** An amount in a token's smallest units. */
export interface Amount {
  token: Token
  units: bigint
}

/** All that is approved. Only the blockhash and the action's memo are added when it is signed. */
export interface Plan<Shown = object> {
  genesis: string
  from: Address
  steps: Step[]
  lookupTables: Address[]
  /** The most compute units. */
  computeUnits: number
  /** In lamports, like `rent`. */
  priorityFee: bigint
  /** The token accounts that it opens, and what they cost. */
  opens: Address[]
  rent: bigint
  gives: Amount
  /** The least that a swap brings. */
  gets?: Amount
  /** USD prices by mint. */
  prices: Record<string, string>
  /** What its result adds. */
  shown: Shown
}

/** What drafting starts from. `preceding` are the earlier actions of the batch on this wallet. */
export interface Drafting {
  connection: Connection
  from: Address
  preceding: readonly Prepared[]
}

/** A plan before it is simulated and valued. */
export interface Draft<Shown>
  extends Pick<Prepared, 'summary' | 'purpose' | 'recipient' | 'ask' | 'askAsExit' | 'unchecked'> {
  plan: Omit<Plan<Shown>, 'genesis' | 'from'>
}

/** What is committed before a transaction leaves. */
export interface Signed {
  signature: string
  /** The signed bytes, in base64. */
  wire: string
  lastValidBlockHeight: bigint
  /** A slot that is not after any in which it could land. */
  slot: bigint
}

const SIGNATURE_FEE = 5000n

/** The whole fee of a transaction with one signer. */
export const feeOf = ({ priorityFee }: Pick<Plan, 'priorityFee'>): bigint => SIGNATURE_FEE + priorityFee

export function toStep({ programAddress, accounts = [], data = new Uint8Array() }: Instruction): Step {
  return {
    program: programAddress,
    accounts: accounts.map(({ address, role }) => ({ address, role })),
    data: Buffer.from(data).toString('base64'),
  }
}

export const pricesOf = (prices: ReadonlyMap<string, { usd: string }>): Plan['prices'] =>
  Object.fromEntries([...prices].map(([mint, { usd }]) => [mint, usd]))
