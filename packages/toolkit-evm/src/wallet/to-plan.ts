import { CapstanError, type Prepared } from '@capstan/core'
import { keccak256, stringToHex } from 'viem'
import { getTransactionCount } from 'viem/actions'
import { aliasesOf } from '../asset/to-asset.ts'
import { describeAmount, nativeToken, type Token } from '../asset/token.ts'
import type { Costed, Drafting } from './cost-draft.ts'
import { DEFAULT_WAIT_MS } from './follow.ts'
import { openNonces } from './nonces.ts'
import type { Amount, Draft, Plan } from './plan.ts'
import { toSpend } from './spend.ts'
import { valueDraft } from './value-draft.ts'

/** Values a draft for the policy, and says what the approver sees. */
export async function toPlan<Detail>(
  { draft, steps, fees, gasUnits }: Costed<Detail>,
  drafting: Drafting,
): Promise<Omit<Prepared<Plan<Detail>>, 'scope'>> {
  const { connection, from } = drafting
  const { network, chainId } = connection
  const { replaces, recipient, purpose, ask, askAsExit, unchecked, allowance, alone, receiveIsEstimate, detail } = draft
  const native = nativeToken(network)
  const fingerprint = keccak256(stringToHex(draft.fingerprint ?? JSON.stringify(draft.steps.at(-1))))
  const leaving = outflowOf(draft, native)
  const arriving = [draft.receive ?? []].flat()
  const [{ gas, outflow, inflow }] = await Promise.all([
    valueDraft(connection, draft, { leaving, arriving, gasUnits }),
    replaces || refuseRepeat(drafting, fingerprint),
  ])

  const tokens = [...leaving, ...arriving].map(({ token }) => token)
  const involved = [...tokens.map(({ address }) => address), ...(draft.tokens ?? [])]
  const plan: Plan<Detail> = {
    chain: network.name,
    chainId,
    tokens: [...new Set(involved.filter((address) => address !== undefined))],
    from,
    steps,
    fees,
    gas,
    outflow,
    inflow,
    fingerprint,
    summary: draft.summary,
    ...(recipient && { recipient }),
    ...(alone && { alone }),
    ...(allowance && { allowance }),
    ...(replaces && { nonce: replaces.nonce }),
    detail,
  }
  const place = `On ${network.name} (chain ${chainId}, ${network.simulated ? 'simulated' : 'LIVE'}), from ${from}`
  return {
    summary: `${draft.summary} ${place}; gas at most ${describeAmount(native, gasUnits)}.`,
    spend: toSpend([...outflow, plan.gas]),
    aliases: aliasesOf([native, ...tokens]),
    identity: [chainId, from, fingerprint, replaces?.nonce].join(' '),
    ...(inflow.length > 0 && { receive: toSpend(inflow) }),
    ...(receiveIsEstimate && { receiveIsEstimate }),
    ...(recipient && { recipient }),
    ...(purpose && { purpose }),
    ...(ask && { ask }),
    ...(askAsExit && { askAsExit }),
    ...(unchecked && { unchecked }),
    ...(replaces && { remedy: true }),
    plan,
  }
}

/** All that a draft is charged for, beside gas: what it declares, and any native value of its steps beyond that. */
function outflowOf({ spend, charges = [], steps, replaces }: Draft<unknown>, native: Token): Amount[] {
  const declared = spend ? [spend, ...charges] : charges
  // The value of a stuck transaction is charged to the action that first signed it.
  if (replaces) return declared
  const sent = steps.reduce((sum, { value }) => sum + BigInt(value), 0n)
  const undeclared = declared.reduce((rest, { token, units }) => (token.address ? rest : rest - units), sent)
  return undeclared > 0n ? [...declared, { token: native, units: undeclared }] : declared
}

/** A model that was told "pending" tends to try again, and both transactions would then be mined. */
async function refuseRepeat(context: Drafting, fingerprint: string): Promise<void> {
  const { connection, from } = context
  const nonces = await openNonces(connection, from, context)
  const reportedBefore = Date.now() - (connection.networks.options.waitMs ?? DEFAULT_WAIT_MS)
  // One that is being sped up or cancelled can still be mined, so all that was signed at each nonce counts.
  const twins = nonces
    .unmined(await getTransactionCount(connection.client, { address: from }))
    .flatMap(({ nonce }) => nonces.at(nonce))
    .filter((signed) => signed.fingerprint === fingerprint)
  for (const { hash, time } of twins) {
    // Recovery may report one long before its wait is over. Until either, a twin is a concurrent call, not a retry.
    if (time > reportedBefore && !(await nonces.wasReported(hash))) continue
    throw new CapstanError('ALREADY_PENDING', `The same transaction is still pending as ${hash}.`, {
      hint: 'Wait for it, or have a person speed it up or cancel it.',
    })
  }
}
