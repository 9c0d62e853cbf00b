// For toolkits that build on this one: what running their tools needs. It loads viem.
export { sameAddress } from './asset/address.ts'
export { parseAmount } from './asset/amount.ts'
export { describeAmount, readAllowance, readToken, type Token, tokenAddress } from './asset/token.ts'
export { transfersIn } from './asset/transfers.ts'
export { read } from './network/read.ts'

export { allowanceSteps } from './wallet/allowance.ts'
