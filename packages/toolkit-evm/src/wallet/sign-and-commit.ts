import { CapstanError, type ExecuteContext, retryCall } from '@capstan/core'
import { keccak256, withTimeout } from 'viem'
import { describeAmount, nativeToken } from '../asset/token.ts'
import type { Connection } from '../network/context.ts'
import type { Account } from '../network/options.ts'
import { gasCost } from './fees.ts'
import type { Plan, Signed, TransactionKind } from './plan.ts'
import { preflight } from './preflight.ts'
import { sign } from './sign.ts'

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
  const { network } = connection
  const { steps, fees, fingerprint, outflow, recipient } = plan
  const { nonces, queued, mined, coins, alone } = await retryCall(() =>
    connection.networks.use(network.name, ctx.signal, (fresh) => preflight(fresh, plan, { kind, ctx })),
  )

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
      if (alone && (ahead.length > 0 || queued > mined)) {
        throw new CapstanError(
          'ALREADY_PENDING',
          'An unmined transaction of this wallet could change what this does.',
          {
            hint: 'Ask again once it is mined.',
          },
        )
      }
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
          ? { fingerprint, summary: plan.summary, action: { key: ctx.key, outflow, recipient } }
          : { fingerprint: '', summary: `Set the allowance for: ${plan.summary}` }
        signed.push({ ...step, ...purpose, nonce, raw, hash: keccak256(raw), fees, time: Date.now() })
      }
      if (ctx.now() > ctx.sendBy) throw tooLate
      if (await commit(signed, claim(signed))) return signed
    }
  })
}

function tooLittle({ network }: Connection, { needs, coins }: { needs: bigint; coins: bigint }): CapstanError {
  const [has, wanted] = [coins, needs].map((units) => describeAmount(nativeToken(network), units))
  return new CapstanError(
    'INSUFFICIENT_GAS',
    `The wallet has ${has}; with its unmined transactions this needs ${wanted}.`,
  )
}
