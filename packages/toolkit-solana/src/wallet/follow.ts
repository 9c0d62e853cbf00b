import { setTimeout as sleep } from 'node:timers/promises'
import { backOff, CapstanError, type Outcome, type ToolContext, toErrorInfo } from '@capstan/core'
import type { Base64EncodedWireTransaction } from '@solana/kit'
import { labelOf } from '../label.ts'
import { type Connection, connect } from '../node/connect.ts'
import { readLanded } from '../node/landed.ts'
import type { Settings } from '../options.ts'
import type { TransactionResult } from '../results.ts'
import { fateOf } from './fate.ts'
import { outcomeOf } from './outcome.ts'
import type { Plan, Signed } from './plan.ts'

interface Following<Shown> {
  plan: Plan<Shown>
  signed: Signed
  ctx: ToolContext
  waitMs: number
}

const ASK_AGAIN_MS = 5000

/** The node, if it serves the cluster that a plan was made on. */
export async function connectFor(settings: Settings, plan: Plan, { signal }: ToolContext): Promise<Connection> {
  const connection = await connect(settings, signal)
  if (connection.genesis === plan.genesis) return connection
  throw new CapstanError('CHAIN_MISMATCH', 'It was planned on another Solana cluster than the RPC serves.')
}

/** Keeps committed bytes before the node until they are confirmed, can no longer land, or the wait is over. */
export async function follow<Shown extends object>(
  settings: Settings,
  { plan, signed, ctx, waitMs }: Following<Shown>,
): Promise<Outcome<TransactionResult & Shown>> {
  const { signature: hash } = signed
  const deadline = Date.now() + waitMs
  const unknown = (why: string): Outcome<never> => ({
    status: 'unknown',
    reason: `Transaction ${hash} is signed, and may have landed or land yet. ${why}`,
    retryAt: ctx.now() + ASK_AGAIN_MS,
  })

  async function look(): Promise<Outcome<TransactionResult & Shown>> {
    const connection = await connectFor(settings, plan, ctx)
    const fate = await fateOf(connection, signed).catch(async (error: unknown) => {
      // A node that cannot say may still be able to send.
      await offer(connection, signed).catch(() => {})
      throw error
    })
    if (fate === 'expired') {
      const reason = `Transaction ${hash} expired before it landed, and cost nothing.`
      return { status: 'not-done', code: 'TRANSACTION_EXPIRED', reason, final: true }
    }
    if (fate === 'absent') await offer(connection, signed)
    const landed = fate === 'confirmed' && (await readLanded(connection, hash))
    return landed ? outcomeOf(plan, { landed, hash, label: labelOf(settings) }) : unknown('It is not confirmed yet.')
  }

  for (let looks = 0; ; looks++) {
    const outcome = await look().catch((error: unknown) => unknown(toErrorInfo(error).message))
    // The first look may be the one that sends, so there is always a second.
    const isLast = ctx.signal.aborted || (looks > 0 && Date.now() >= deadline)
    if (outcome.status !== 'unknown' || isLast) return outcome
    if (looks > 0) await sleep(Math.min(backOff(looks, 400, 2000), Math.max(0, deadline - Date.now())))
  }
}

/** Safe to repeat: one signature lands once. */
async function offer({ rpc }: Connection, { wire }: Signed): Promise<void> {
  await rpc.sendTransaction(wire as Base64EncodedWireTransaction, { encoding: 'base64', skipPreflight: true }).send()
}
