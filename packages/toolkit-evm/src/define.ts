// For toolkits that build on this one: what defining their tools needs. It does not load viem.
export { amountInput, amountOrAllInput, tokenInput } from './asset/inputs.ts'
export { toAsset } from './asset/to-asset.ts'
export type { ChainLabel, Connection, Networks } from './network/context.ts'
export { createNetworks } from './network/networks.ts'
export { defineTransaction } from './wallet/define-transaction.ts'
export type { Draft, DraftContext, Plan, Step, TransactionKind } from './wallet/plan.ts'
