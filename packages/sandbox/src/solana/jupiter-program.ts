import { AccountRole, type Address, getAddressEncoder, type Instruction } from '@solana/kit'
import { getTransferCheckedInstruction } from '@solana-program/token-2022'
import type { LiteSVM } from 'litesvm'
import { dataOf, decimalsOf, programOf, SYSTEM_PROGRAM } from './bank.ts'
import { type Prices, payout } from './market.ts'

export const JUPITER = 'JUP6LkbZbjS1jKKwapdHNy74zcZ3tLUZoi5QNyVTaV4' as Address
export const SLIPPAGE_ERROR = 6001

type RouteAccounts = Record<0 | 1 | 2 | 3 | 4 | 10 | 11, Address>

/** The data of `route_v2`, with an empty route plan. */
export function routeData({
  units,
  quoted,
  slippageBps,
}: {
  units: bigint
  quoted: bigint
  slippageBps: number
}): Buffer {
  const data = Buffer.alloc(34)
  data.write('bb64facc31c4af14', 'hex')
  data.writeBigUInt64LE(units, 8)
  data.writeBigUInt64LE(quoted, 16)
  data.writeUInt16LE(slippageBps, 24)
  return data
}

/**
 * Stands in for Jupiter's program: a route becomes two real token transfers, at the pool's present price. Undefined
 * when that is under the route's minimum.
 */
export function expandRoute(svm: LiteSVM, prices: Prices, route: Instruction): Instruction[] | undefined {
  const addresses = (route.accounts ?? []).map(({ address }) => address) as unknown as RouteAccounts
  const { 0: taker, 1: source, 2: destination, 3: from, 4: to, 10: vaultIn, 11: vaultOut } = addresses
  const data = Buffer.from(route.data ?? [])
  const units = data.readBigUInt64LE(8)
  const minimum = (data.readBigUInt64LE(16) * BigInt(10_000 - data.readUInt16LE(24))) / 10_000n
  const paid = payout(svm, prices, { from, to, units })
  if (paid < minimum) return undefined
  delegate(svm, vaultOut, { to: taker, units: paid })

  function transfer(mint: Address, amount: bigint, ends: { source: Address; destination: Address }): Instruction {
    const input = { ...ends, mint, amount, authority: taker, decimals: decimalsOf(svm, mint) }
    const made = getTransferCheckedInstruction(input, { programAddress: programOf(svm, mint) })
    return { ...made, accounts: [...made.accounts.slice(0, 3), { address: taker, role: AccountRole.READONLY_SIGNER }] }
  }
  return [
    transfer(from, units, { source, destination: vaultIn }),
    transfer(to, paid, { source: vaultOut, destination }),
  ]
}

/** Ends what `expandRoute` allowed the taker. */
export function closeRoute(svm: LiteSVM, route: Instruction): void {
  const vaultOut = route.programAddress === JUPITER && route.accounts?.[11]
  if (vaultOut) delegate(svm, vaultOut.address, { to: SYSTEM_PROGRAM, units: 0n })
}

/** Lets the taker draw from a vault, as a second signer would change the transaction's fee. */
function delegate(svm: LiteSVM, vault: Address, { to, units }: { to: Address; units: bigint }): void {
  const account = svm.getAccount(vault)
  if (!account.exists) return
  const data = dataOf(svm, vault)
  data.writeUInt32LE(units > 0n ? 1 : 0, 72)
  data.set(getAddressEncoder().encode(to), 76)
  data.writeBigUInt64LE(units, 121)
  svm.setAccount({ ...account, data })
}
