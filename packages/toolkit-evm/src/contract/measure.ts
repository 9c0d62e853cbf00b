import { CapstanError } from '@capstan/core'
import { type Address, encodeFunctionData, erc20Abi, getAddress, type Log, pad, slice } from 'viem'
import { readAllowance, readToken } from '../asset/token.ts'
import { transfersIn } from '../asset/transfers.ts'
import type { Connection } from '../network/context.ts'
import { decodeRevert } from '../network/revert-reason.ts'
import type { Amount, Step } from '../wallet/plan.ts'
import { BALANCE_READER, type Call, type Rehearsed, rehearse } from '../wallet/rehearse.ts'
import { cannotSimulate, wouldRevert } from '../wallet/simulate.ts'
import { collectiblesLeaving, grantsIn } from './grants.ts'

/** What a call does to the wallet. */
export interface Measured {
  leaves: Amount[]
  arrives: Amount[]
  /** The allowances that it draws on, as they are beforehand, by `allowanceKey`. */
  allowances: Record<string, string>
}

const MAX_TOKENS = 50

export const allowanceKey = ({ token, spender }: { token: Address; spender: Address }): string => `${token} ${spender}`

/** The ERC-20s that some logs move to or from an account. */
export function tokensMoved(logs: readonly Log[], account: Address): Address[] {
  const own = transfersIn(logs).filter(({ from, to }) => from === account || to === account)
  return [...new Set(own.map(({ token }) => token))]
}

/** The NFTs that leave, each as a token of its own with no price. */
export function nftsLeaving(logs: readonly Log[], account: Address): Amount[] {
  return collectiblesLeaving(logs, account).map(({ token, id, count }) => ({
    token: { symbol: `NFT ${token} #${id}`, address: token, decimals: 0, listed: true },
    units: count,
  }))
}

/**
 * Simulates a call between two readings of the wallet's balances: the native coin, the listed tokens, and any that the
 * call logs. A call that would grant an approval is refused.
 */
export async function measure(connection: Connection, from: Address, step: Step): Promise<Measured> {
  const [{ logs }] = (await run(connection, from, { step, readings: [] })) as [Rehearsed]
  const allowances = await refuseGrants(connection, from, logs)
  const logged = tokensMoved(logs, from)
  if (logged.length > MAX_TOKENS)
    throw new CapstanError('SIMULATION_FAILED', `It moves over ${MAX_TOKENS} tokens, too many to show.`)
  const listed = [...connection.network.tokens.values()].map(({ address }) => getAddress(address))
  const addresses = [undefined, ...new Set([...listed, ...logged])]
  const balanceOf = encodeFunctionData({ abi: erc20Abi, functionName: 'balanceOf', args: [from] })
  const readings = addresses.map((to): Call => (to ? { to, data: balanceOf } : { to: BALANCE_READER, data: pad(from) }))
  const results = await run(connection, from, { step, readings })
  const changes = addresses.map(async (address, at) => {
    const units = balanceIn(results[at + readings.length + 1]) - balanceIn(results[at])
    return units === 0n ? [] : [{ token: await readToken(connection, address), units }]
  })
  const changed = (await Promise.all(changes)).flat()
  const leaving = changed.filter(({ units }) => units < 0n).map(({ token, units }) => ({ token, units: -units }))
  return {
    leaves: [...leaving, ...nftsLeaving(logs, from)],
    arrives: changed.filter(({ units }) => units > 0n),
    allowances,
  }
}

const balanceIn = (result: Rehearsed | undefined): bigint =>
  result?.ok && result.data.length >= 66 ? BigInt(slice(result.data, 0, 32)) : 0n

async function run(
  connection: Connection,
  from: Address,
  { step, readings }: { step: Step; readings: Call[] },
): Promise<Rehearsed[]> {
  const results = await rehearse(connection, from, [...readings, step, ...readings])
  const call = results?.[readings.length]
  if (!call) throw cannotSimulate('what the call would spend is not known')
  if (!call.ok) throw wouldRevert(decodeRevert(call.data))
  return results
}

async function refuseGrants(connection: Connection, owner: Address, logs: Log[]): Promise<Measured['allowances']> {
  const allowances: Measured['allowances'] = {}
  for (const grant of grantsIn(logs, owner)) {
    // Many tokens log what is left of an allowance each time that it is used.
    const before = grant.units === undefined ? undefined : await readAllowance(connection, { ...grant, owner })
    if (before === undefined || (grant.units as bigint) > before) {
      throw new CapstanError(
        'UNPLANNED_APPROVAL',
        `The call would let ${grant.spender} take the wallet's ${grant.token} later.`,
        {
          hint: 'Only evm_approve_token grants an allowance, for an exact amount.',
        },
      )
    }
    allowances[allowanceKey(grant)] = String(before)
  }
  return allowances
}
