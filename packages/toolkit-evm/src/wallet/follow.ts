import { setTimeout as sleep } from 'node:timers/promises'
import { backOff, CapstanError, type Outcome, type ReconcileContext, toErrorInfo } from '@capstan/core'
import { getBlockNumber, getTransactionCount, sendRawTransaction } from 'viem/actions'
import type { Connection, Networks } from '../network/context.ts'
import { findTransaction } from '../network/transactions.ts'
import { ifRefused, nodeError } from '../network/transport.ts'
import { type Fate, fateOf } from './fate.ts'
import { openNonces } from './nonces.ts'
import { finalOutcome, pendingOutcome, type Sent } from './outcome.ts'
import type { Signed, TransactionResult } from './plan.ts'

/** How long an action waits for its transaction unless `waitMs` says otherwise. */
export const DEFAULT_WAIT_MS = 60_000
const ASK_AGAIN_MS = 5000

interface Following<Detail, Extra> extends Sent<Detail, Extra> {
  ctx: Pick<ReconcileContext, 'journal' | 'signal' | 'now'>
  waitMs: number
}

/** Keeps committed transactions before the node until they are final, or the wait is over. */
export async function follow<Detail, Extra>(
  networks: Networks,
  following: Following<Detail, Extra>,
): Promise<Outcome<TransactionResult & Extra>> {
  const { plan, signed, ctx, waitMs } = following
  const deadline = Date.now() + waitMs
  for (let look = 0; ; look++) {
    // The first look may be the one that broadcasts, so there is always a second.
    const last = ctx.signal.aborted || (look > 0 && Date.now() >= deadline)
    const outcome = await networks
      .use(plan.chain, ctx.signal, (connection) => lookOnce(connection, following, last))
      .catch((error: unknown): Outcome<never> => {
        const { hash, nonce } = signed.at(-1) as Signed
        const reason = `Transaction ${hash} (nonce ${nonce}) is signed and may yet be mined. ${toErrorInfo(error).message}`
        return { status: 'unknown', reason, retryAt: ctx.now() + ASK_AGAIN_MS }
      })
    const settled = outcome.status !== 'unknown' && !(outcome.status === 'done' && outcome.open)
    if (settled || last) return outcome
    if (look > 0) await sleep(Math.min(backOff(look, 50, 2000), Math.max(0, deadline - Date.now())))
  }
}

async function lookOnce<Detail, Extra>(
  connection: Connection,
  following: Following<Detail, Extra>,
  last: boolean,
): Promise<Outcome<TransactionResult & Extra>> {
  const { client, chainId } = connection
  const { plan, signed, ctx } = following
  if (chainId !== plan.chainId) {
    throw new CapstanError('CHAIN_MISMATCH', `It is for chain ${plan.chainId}, but the RPC serves ${chainId}.`)
  }
  const [nonces, head, minedCount] = await Promise.all([
    openNonces(connection, plan.from, ctx),
    getBlockNumber(client),
    getTransactionCount(client, { address: plan.from }),
  ])
  const view = { from: plan.from, head, minedCount, rivals: nonces.at }
  const fates = await Promise.all(signed.map((own) => fateOf(connection, own, view).catch(ifRefused)))
  if (fates.every((fate): fate is Fate => fate?.final === true)) {
    const outcome = await finalOutcome(connection, following, fates)
    await nonces.report(
      fates.map(({ receipt }) => receipt.transactionHash),
      'final',
    )
    return outcome
  }
  const blocker = nonces.unmined(minedCount).find(({ nonce }) => nonce < (signed.at(-1) as Signed).nonce)
  // A node or a deep reorg can drop an earlier transaction that its own action no longer watches. Only those that were
  // reported are sent again from here: a person may have settled any other as not done.
  const earlier = blocker ? await nonces.reported({ from: minedCount, to: (signed[0] as Signed).nonce }) : []
  for (const other of earlier) await offer(connection, other).catch(() => {})
  for (const [index, own] of signed.entries()) {
    // After a speed-up or a cancel it is the newest bytes at the nonce that a person wants mined.
    if (!fates[index]) await offer(connection, nonces.at(own.nonce).at(-1) ?? own)
  }
  if (last)
    await nonces.report(
      signed.map(({ hash }) => hash),
      'pending',
    )
  return pendingOutcome(connection, following, { blockedBy: blocker?.hash, mined: fates.every(Boolean) })
}

/** Broadcasts committed bytes unless the node has them. Safe to repeat: one nonce is mined once. */
async function offer(connection: Connection, { hash, raw }: Signed): Promise<void> {
  if (await findTransaction(connection, hash).catch(() => undefined)) return
  await sendRawTransaction(connection.client, { serializedTransaction: raw }).catch((error: unknown) => {
    if (!/already (known|imported)|known transaction/i.test(nodeError(error)?.message ?? '')) throw error
  })
}
