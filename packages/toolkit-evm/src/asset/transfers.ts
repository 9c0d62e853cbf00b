import { type Address, erc20Abi, getAddress, type Log, parseEventLogs } from 'viem'

/** One ERC-20 Transfer event. */
export interface TokenTransfer {
  token: Address
  from: Address
  to: Address
  units: bigint
}

/** The ERC-20 transfers among some logs. An NFT's Transfer has another shape, and is left out. */
export function transfersIn(logs: readonly Log[]): TokenTransfer[] {
  return parseEventLogs({
    abi: erc20Abi,
    eventName: 'Transfer',
    logs: logs.filter(({ topics }) => topics.length === 3),
  }).map(({ address, args }) => ({ token: getAddress(address), from: args.from, to: args.to, units: args.value }))
}
