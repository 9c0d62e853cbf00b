import { type Address, erc20Abi, getAddress, type Log, parseEventLogs } from 'viem'
import { sameAddress } from './address.ts'

/** One ERC-20 Transfer event. */
export interface TokenTransfer {
  token: Address
  from: Address
  to: Address
  units: bigint
}

/**
 * The ERC-20 transfers among some logs. An NFT's Transfer has another shape, and is left out.
 *
 * @example
 * const describe: TransactionKind<object, object, object>['describe'] = (_plan, logs = []) => ({
 *   paid: transfersIn(logs).map(({ to, units }) => `${units} to ${to}`),
 * })
 */
export function transfersIn(logs: readonly Log[]): TokenTransfer[] {
  return parseEventLogs({
    abi: erc20Abi,
    eventName: 'Transfer',
    logs: logs.filter(({ topics }) => topics.length === 3),
  }).map(({ address, args }) => ({ token: getAddress(address), from: args.from, to: args.to, units: args.value }))
}

/** What some logs add to an account's balance of one token. Negative if more left than arrived. */
export function netChange(logs: readonly Log[], account: Address, token: Address): bigint {
  let change = 0n
  for (const { from, to, units } of transfersIn(logs.filter(({ address }) => sameAddress(address, token)))) {
    if (to === account) change += units
    if (from === account) change -= units
  }
  return change
}
