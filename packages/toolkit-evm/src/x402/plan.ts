import type { Address, Hash, Hex } from 'viem'
import type { ChainLabel } from '../network/context.ts'

/** The arguments of `x402_fetch`. */
export interface FetchArgs {
  /** An https URL on a listed host. */
  url: string
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** JSON, as text. */
  body?: string
  /** The most to pay, if that is less than the host's cap. */
  maxUsd?: string
}

/** One HTTP request. */
export interface HttpRequest {
  url: string
  method: NonNullable<FetchArgs['method']>
  body?: string
}

/** A server's answer, as bounded, inert data. */
export interface Answer {
  /** The HTTP status. */
  status: number
  contentType?: string
  /** Parsed if it is JSON, and otherwise text. */
  body?: unknown
  /** In place of `body`, for what is not text. */
  base64?: string
  /** The body passed 1 MB or broke off, and this is its beginning. */
  truncated?: true
}

/** What `x402_fetch` gives. `status` is absent if no answer came. */
export interface Fetched extends Partial<Answer>, ChainLabel {
  url: string
  /** What the chain says. `pending` may yet be paid, and `none` never will be. */
  payment: 'paid' | 'pending' | 'none'
  /** The price in USD, and who asked it. Absent for what was free. */
  amount?: string
  payTo?: Address
  /** The transaction that paid. */
  hash?: Hash
  note?: string
  untrusted: string
}

/** A price that we are willing to pay. `units` are of the token, and `usd` is the same in whole units. */
export interface Price {
  token: Address
  asset: string
  units: string
  usd: string
  payTo: Address
  /** How long the authorisation will be good for. */
  lifetimeSeconds: number
  domain: { name: string; version: string }
  /** The request header that takes the payment, and what it holds beside the signature. */
  header: string
  envelope: object
}

/** A request with its price, or the answer that it got for free. */
export type FetchPlan = { chain: string; request: HttpRequest } & (Purchase | { free: Answer })

/** What is needed to pay. */
export interface Purchase {
  chainId: number
  from: Address
  /** The key in `x402.hosts`. */
  host: string
  price: Price
  /** The same for two equal requests. */
  fingerprint: Hex
}

/** An EIP-3009 authorisation, as far as the chain must be asked about it. Its signature is never stored. */
export interface Authorisation {
  chain: string
  token: Address
  from: Address
  nonce: Hex
  /** In epoch seconds. */
  validBefore: number
  /** No earlier block can have used it. */
  fromBlock: number
}

/** What is committed before the authorisation leaves, and again with the answer. */
export interface Committed {
  authorisation: Authorisation
  answer?: Answer
  /** Why there is no answer. */
  problem?: string
}
