import { CapstanError, type ExecuteContext } from '@capstan/core'
import { formatGwei, keccak256, withTimeout } from 'viem'
import { getBalance, getTransactionCount } from 'viem/actions'
import { describeAmount, nativeToken } from '../asset/token.ts'
import { checkChainId } from '../network/connection.ts'
import type { Connection } from '../network/context.ts'
import { readFeeMarket } from '../network/fee-market.ts'
import { knownChains } from '../network/known-chains.ts'
import { gasCost } from './fees.ts'
import { openNonces } from './nonces.ts'
import type { Plan, Signed, TransactionKind } from './plan.ts'
import { sign } from './sign.ts'
import type { Account } from './signer.ts'
import { simulate } from './simulate.ts'

interface Signing<Detail> {
  account: Account
  kind: TransactionKind<never, Detail, unknown>
  ctx: ExecuteContext<Signed[]>
  commit: ExecuteContext<Signed[]>['commit']
}

/**
 * Checks a plan against the chain as it is now, then signs its steps and commits them with their nonces. Bytes that
 * lose the race for a nonce are thrown away unsent.
 */
export async function signAndCommit<Detail>(
  connection: Connection,
  plan: Plan<Detail>,
  { account, kind, ctx, commit }: Signing<Detail>,
): Promise<Signed[]> {
  const { client, network } = connection
  const { from: address, steps, fees, fingerprint } = plan
  await requireSameChain(connection, plan)
  const [nonces, market, queued] = await Promise.all([
    openNonces(connection, address, ctx),
    readFeeMarket(connection),
    getTransactionCount(client, { address, blockTag: 'pending' }),
    plan.nonce ?? simulate(connection, plan, kind),
  ])
  const going = market.baseFee ?? market.gasPrice
  if (going > BigInt(fees.cap)) {
    const message = `Gas now costs ${formatGwei(going)} gwei, over the approved ${formatGwei(BigInt(fees.cap))}.`
    throw new CapstanError('FEES_ROSE', message, { hint: 'Ask again to get a new limit.' })
  }
  const [mined, coins] = await Promise.all([
    getTransactionCount(client, { address, blockNumber: market.block }),
    getBalance(client, { address, blockNumber: market.block }),
  ])
  if (plan.nonce !== undefined && plan.nonce < mined) {
    throw new CapstanError('ALREADY_MINED', `A transaction at nonce ${plan.nonce} was mined in the meantime.`)
  }

  const tooLate = new CapstanError('NOT_SENT', `The time to send on ${network.name} ran out.`)
  function timeLeft(): number {
    const left = ctx.sendBy - ctx.now()
    if (left <= 0) throw tooLate
    return left
  }

  return nonces.inTurn(async () => {
    for (;;) {
      await nonces.refresh()
      const claim = nonces.claim()
      const first = plan.nonce ?? nonces.next(Math.max(queued, mined), steps.length)
      // A node refuses what the account cannot pay for, and signed bytes that no node takes would block later nonces.
      const ahead = nonces.unmined(mined).filter(({ nonce }) => nonce < first)
      const needs = [...ahead, ...steps.map((step) => ({ ...step, fees }))].reduce(
        (sum, step) => sum + BigInt(step.value) + gasCost([step], step.fees),
        0n,
      )
      if (needs > coins) throw tooLittle(connection, { needs, coins })
      const signed: Signed[] = []
      for (const [index, step] of steps.entries()) {
        const nonce = first + index
        // A signer that never answers would otherwise hold the wallet's turn for good.
        const limit = { timeout: timeLeft(), errorInstance: tooLate }
        const raw = await withTimeout(() => sign(account, plan, { step, nonce }), limit)
        const last = index === steps.length - 1
        const purpose = last
          ? { fingerprint, summary: plan.summary }
          : { fingerprint: '', summary: `Set the allowance for: ${plan.summary}` }
        signed.push({ ...step, ...purpose, nonce, raw, hash: keccak256(raw), fees, time: Date.now() })
      }
      if (ctx.now() > ctx.sendBy) throw tooLate
      if (await commit(signed, claim(signed))) return signed
    }
  })
}

async function requireSameChain({ network, client }: Connection, plan: Plan): Promise<void> {
  const served = await checkChainId(network, client)
  if (served !== plan.chainId) {
    throw new CapstanError('CHAIN_MISMATCH', `The plan is for chain ${plan.chainId}, but the RPC serves ${served}.`)
  }
  if (network.simulated && Object.values(knownChains).some(({ id }) => id === served)) {
    throw new CapstanError(
      'CHAIN_MISMATCH',
      `"${network.name}" is marked as simulated, but has the id of a real chain.`,
      {
        hint: 'A signature would be valid there too: give the fork its own chain id.',
      },
    )
  }
}

function tooLittle({ network }: Connection, { needs, coins }: { needs: bigint; coins: bigint }): CapstanError {
  const [has, wanted] = [coins, needs].map((units) => describeAmount(nativeToken(network), units))
  return new CapstanError(
    'INSUFFICIENT_GAS',
    `The wallet has ${has}; with its unmined transactions this needs ${wanted}.`,
  )
}
