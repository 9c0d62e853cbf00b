import type { ErrorInfo, PrepareContext, Purpose } from '@capstan/core'
import type { Address, Hash, Hex, Log } from 'viem'
import type { Token } from '../asset/token.ts'
import type { ChainLabel, Connection } from '../network/context.ts'

/** One transaction of a plan. Here and below, integers are decimal strings in the smallest unit. */
export interface Step {
  to: Address
  data: Hex
  value: string
  /** In a draft: the limit to use where it cannot be simulated. */
  gas: string
  /** A call to an ERC-20, which may refuse by answering `false`. */
  erc20?: boolean
}

/** The most that one unit of gas may cost. Without `tip` the transaction is a legacy one. */
export interface Fees {
  cap: string
  tip?: string
}

/** An amount with what is needed to value it. */
export interface Valued {
  asset: string
  decimals: number
  units: string
  usdPrice?: string
}

/** An amount of a token, in its smallest units. */
export interface Amount {
  token: Token
  units: bigint
}

/** Everything that will be signed, but for the nonces. */
export interface Plan<Detail = unknown> {
  chain: string
  chainId: number
  /** The token contracts involved. */
  tokens: Address[]
  from: Address
  /** Signed together at consecutive nonces. The last is the point; any before it set an allowance. */
  steps: Step[]
  fees: Fees
  /** The worst cost of gas, in the native coin. */
  gas: Valued
  /** What leaves the wallet if the last step succeeds. */
  outflow: Valued[]
  /** The least that arrives if it does. */
  inflow?: Valued[]
  recipient?: Address
  /** Its checks hold only for the chain as it is, so it is not signed behind an unmined transaction. */
  alone?: boolean
  /** The same for two plans that do the same thing. */
  fingerprint: string
  summary: string
  /** The allowance that the last step uses, to be reported if that step fails. */
  allowance?: { token: Token & { address: Address }; spender: Address }
  /** The nonce of the stuck transaction that this one replaces. */
  nonce?: number
  detail: Detail
}

/** What one kind of action wants done, before it is simulated and priced. */
export interface Draft<Detail>
  extends Pick<Plan<Detail>, 'steps' | 'summary' | 'allowance' | 'recipient' | 'alone' | 'detail'> {
  /** What the wallet must hold, and gives up. The native value of the steps counts whether or not it is named here. */
  spend?: Amount
  /** For an exit: the USD price that it gets for one unit of `spend`. While the feed is stale, it counts at no less. */
  quotedUsdPrice?: string
  /** What else counts against the limits, though the wallet need not hold it: a debt, or what a simulation showed. */
  charges?: Amount[]
  /** The least that comes back. */
  receive?: Amount | Amount[]
  /** No contract enforces `receive`. */
  receiveIsEstimate?: boolean
  /** Contracts involved beside those of `spend` and `receive`. */
  tokens?: Address[]
  /** What it does to positions. */
  purpose?: Purpose
  /** A reason to ask a person, whatever the policy allows. */
  ask?: string
  /** A reason to ask, unless the policy has checked the tokens. */
  unchecked?: string
  /** A reason to ask before it passes the limits as an exit. */
  askAsExit?: string
  /** Needed when the steps of two like plans differ, as by a deadline. */
  fingerprint?: string
  /** Takes the place of a stuck transaction, paying more than any earlier one at that nonce. */
  replaces?: { nonce: number; outbid: Fees[] }
}

/** What a draft is made with. */
export interface DraftContext extends Pick<PrepareContext, 'journal' | 'isCharged'> {
  connection: Connection
  from: Address
  /** Whether earlier actions of the batch use this wallet, so that the chain will have changed by its turn. */
  follows: boolean
  /** What the wallet will hold of a token by this action's turn. */
  available(token: Token): Promise<bigint>
  /** An amount argument in smallest units. "all" is what is available, less gas where that is the native coin. */
  amount(text: string, token: Token): Promise<bigint>
  /** The last answer of a token's feed in USD, however old. */
  lastUsdPrice(token: Token): Promise<string | undefined>
}

/** What a confirmed plan really moved, where that is not its `outflow` and `inflow`. */
export interface Moved {
  outflow?: Valued[]
  inflow?: Valued[]
  /** A reason to freeze trading. */
  freeze?: string
}

/** What sets one kind of action apart. Signing, sending and recovery are the same for all. */
export interface TransactionKind<Args, Detail, Extra> {
  /** Its steps may do anything, so they are held to the floor on the health factor even if they move no collateral. */
  opaque?: boolean
  /** Says what to send. It only reads. */
  draft(args: Args, ctx: DraftContext): Promise<Draft<Detail>>
  /** Its own fields of the result. `logs` are those of the last step, once that is confirmed. */
  describe(plan: Plan<Detail>, logs: Log[] | undefined, moved?: Moved): Extra
  /** May throw to refuse a plan, given the logs of its last step in a simulation. */
  checkLogs?(plan: Pick<Plan<Detail>, 'from' | 'detail'>, logs: Log[]): void
  /** May throw to refuse a plan on a node that cannot give those logs. */
  withoutLogs?(plan: Pick<Plan<Detail>, 'from' | 'detail'>): void
  /** May throw to refuse a plan, just before it is signed. */
  verify?(plan: Plan<Detail>, ctx: Pick<DraftContext, 'connection' | 'journal' | 'isCharged'>): Promise<void>
  /** Reads what moved from the logs of the confirmed last step. */
  moved?(plan: Plan<Detail>, logs: Log[], connection: Connection): Moved | Promise<Moved>
  /** A clearer error for a revert reason that it knows. */
  explainRevert?(reason: string): ErrorInfo | undefined
}

/** A transaction that is mined or on its way. One that reverted or was replaced is an error that names its hash. */
export interface TransactionResult extends ChainLabel {
  hash: Hash
  /** `pending`: the node has it, and `waitMs` is over. The worst case stays reserved until it is final. */
  status: 'confirmed' | 'pending'
  from: Address
  nonce: number
  block?: number
  /** The gas paid, in the native coin. */
  fee?: { amount: string; symbol: string }
  /** The hash first sent, when a sped-up copy was mined in its place. */
  replaced?: Hash
  /** An earlier transaction of this wallet that has to be mined first. */
  blockedBy?: Hash
  note?: string
}

/** A signed transaction, as the nonce journal and the action's own record hold it. */
export interface Signed extends Step {
  nonce: number
  hash: Hash
  raw: Hex
  fees: Fees
  /** When it was signed, in epoch milliseconds. */
  time: number
  fingerprint: string
  summary: string
  /** The action that signed it, with what that pays out and to whom. Only a plan's last step has it. */
  action?: Pick<Plan, 'outflow' | 'recipient'> & { key: string }
}
