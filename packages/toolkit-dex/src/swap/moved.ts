import { sameAddress, type Token, transfersIn } from '@capstan/toolkit-evm/chain'
import { type Address, type Log, parseAbi, parseEventLogs } from 'viem'

/** What is needed to read a swap from its logs. */
export interface Legs {
  tokenIn: Token
  tokenOut: Token
  router: Address
  wrapped: Address
}

const abi = parseAbi(['event Withdrawal(address indexed account, uint256 units)'])
const sum = (items: { units: bigint }[]): bigint => items.reduce((total, { units }) => total + units, 0n)

/** What really left and reached the wallet. The native coin has no logs, so its wrapped form stands in. */
export function moved(logs: Log[], wallet: Address, legs: Legs): { paid: bigint; received: bigint } {
  const { tokenIn, tokenOut, router, wrapped } = legs
  const transfers = transfersIn(logs)
  const of = (address: Address) => transfers.filter(({ token }) => sameAddress(token, address))
  const payer = tokenIn.address ? wallet : router
  const paid = sum(of(tokenIn.address ?? wrapped).filter(({ from }) => sameAddress(from, payer)))
  if (tokenOut.address) return { paid, received: sum(of(tokenOut.address).filter(({ to }) => sameAddress(to, wallet))) }
  // Arbitrum's WETH logs an unwrapping only as a transfer to the zero address.
  const burnt = of(wrapped).filter(({ from, to }) => sameAddress(from, router) && BigInt(to) === 0n)
  const unwrapped = parseEventLogs({ abi, logs })
    .filter(({ address, args }) => sameAddress(address, wrapped) && sameAddress(args.account, router))
    .map(({ args }) => args)
  return { paid, received: sum(unwrapped.length > 0 ? unwrapped : burnt) }
}
