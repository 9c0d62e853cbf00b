import { CapstanError } from '@capstan/core'
import { type Address, encodeFunctionData, erc20Abi } from 'viem'
import { listedContracts, resolveAccount } from '../asset/account.ts'
import { parseAmount } from '../asset/amount.ts'
import { describeAmount, readAllowance, readToken, requireErc20 } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import { type TokenAmount, tokenAmount } from '../read/tokens.ts'
import type { DraftContext, Step, TransactionKind } from './plan.ts'
import { resolveRecipient } from './recipient.ts'
import { simulate } from './simulate.ts'

/** What setting an allowance adds to its result. */
export interface Allowed extends TokenAmount {
  spender: Address
}

interface Allowance {
  token: Address
  spender: Address
  units: bigint
}

/** The contracts that the toolkits are configured to call. */
function spendersOn(connection: Connection): (Address | undefined)[] {
  const { uniswap, aavePool } = connection.network
  return [uniswap?.router, uniswap?.v2Router, aavePool, ...listedContracts(connection).map(({ address }) => address)]
}

function approveStep({ token, spender, units }: Allowance): Step {
  const data = encodeFunctionData({ abi: erc20Abi, functionName: 'approve', args: [spender, units] })
  return { to: token, data, value: '0', gas: '120000', erc20: true }
}

/** The steps that make an allowance exactly `units`, by way of zero for a token that insists on it, as USDT does. */
async function allowanceSteps(
  { connection, from }: DraftContext,
  wanted: Allowance & { current: bigint },
): Promise<Step[]> {
  const steps = [approveStep(wanted)]
  if (wanted.current === 0n) return steps
  try {
    await simulate(connection, { from, steps, detail: undefined }, {})
    return steps
  } catch (error) {
    if (!(error instanceof CapstanError && error.code === 'SIMULATION_FAILED')) throw error
    return [approveStep({ ...wanted, units: 0n }), ...steps]
  }
}

/**
 * The steps that let a spender take `units`: none, if it already may.
 *
 * @example
 * declare const context: DraftContext, token: `0x${string}`, deposit: Step
 *
 * const steps = [...(await allowIfNeeded(context, { token, spender: deposit.to, units: 5_000_000n })), deposit]
 */
export async function allowIfNeeded(context: DraftContext, wanted: Allowance): Promise<Step[]> {
  const { connection, from, follows } = context
  const current = await readAllowance(connection, { ...wanted, owner: from })
  // An earlier action of the batch may use up an allowance that looks sufficient now.
  return current < wanted.units || follows ? allowanceSteps(context, { ...wanted, current }) : []
}

/** Sets an allowance. It counts as spending, so it cannot exceed the balance. */
export const approve: TransactionKind<{ token: string; spender: string; amount: string }, Allowed, Allowed> = {
  async draft(args, context) {
    const { connection, from } = context
    const address = requireErc20(connection.network, args.token)
    const [token, { address: spender, label, ask }] = await Promise.all([
      readToken(connection, address),
      resolveRecipient(connection, args.spender, { token: address, trusted: spendersOn(connection) }),
    ])
    const units = parseAmount(args.amount, token)
    const current = await readAllowance(connection, { token: address, owner: from, spender })
    return {
      summary: `Allow ${label} to take exactly ${describeAmount(token, units)}.`,
      steps: await allowanceSteps(context, { token: address, spender, units, current }),
      spend: { token, units },
      allowance: { token: { ...token, address }, spender },
      recipient: spender,
      ask,
      detail: { spender, ...tokenAmount(token, units) },
    }
  },
  describe: ({ detail }) => detail,
}

/** Sets an allowance to zero. It names no recipient or token to the policy: shutting out a bad one must be possible. */
export const revoke: TransactionKind<{ token: string; spender: string }, Allowed, Allowed> = {
  async draft(args, { connection, from, follows }) {
    const address = requireErc20(connection.network, args.token)
    const { address: spender } = await resolveAccount(connection, args.spender)
    const [token, current] = await Promise.all([
      readToken(connection, address),
      readAllowance(connection, { token: address, owner: from, spender }),
    ])
    if (current === 0n && !follows) {
      throw new CapstanError(
        'NO_ALLOWANCE',
        `${spender} has no allowance of that token, so there is nothing to revoke.`,
      )
    }
    return {
      summary: `Revoke the allowance of ${spender}, now ${describeAmount(token, current)}.`,
      steps: [approveStep({ token: address, spender, units: 0n })],
      purpose: { kind: 'cancel' },
      detail: { spender, ...tokenAmount(token, 0n) },
    }
  },
  describe: ({ detail }) => detail,
}
