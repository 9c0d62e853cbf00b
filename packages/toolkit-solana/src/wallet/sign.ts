import { CapstanError, type ExecuteContext, retryCall, withTimeout } from '@capstan/core'
import {
  getBase64EncodedWireTransaction,
  getPublicKeyFromAddress,
  getSignatureFromTransaction,
  type SignatureBytes,
  verifySignature,
} from '@solana/kit'
import type { Settings } from '../options.ts'
import { compile } from './compile.ts'
import { connectFor } from './follow.ts'
import type { Plan, Signed } from './plan.ts'
import { rehearse } from './rehearse.ts'
import { signerOf } from './signer.ts'

/** Checks a plan against the chain as it is now, and signs it under a fresh blockhash. It sends nothing. */
export async function sign(settings: Settings, plan: Plan, ctx: ExecuteContext<Signed>): Promise<Signed> {
  function timeLeft(): number {
    const left = ctx.sendBy - ctx.now()
    if (left > 0) return left
    throw new CapstanError('NOT_SENT', 'The time to send on Solana ran out.')
  }
  const signer = await signerOf(settings, ctx.user)
  const envelope = await retryCall(async () => rehearse(await connectFor(settings, plan, ctx), plan, ctx.key))
  const { transaction } = compile(plan, envelope)

  const limit = { timeoutMs: timeLeft(), name: 'The signer' }
  // The signer's own words may hold its key, so they are dropped.
  const reply = await withTimeout(async () => signer.signTransactions([transaction as never]), limit).catch(() => [])
  const signature = reply[0]?.[plan.from] as SignatureBytes | undefined
  const key = await getPublicKeyFromAddress(plan.from)
  timeLeft()
  if (!signature || !(await verifySignature(key, signature, transaction.messageBytes))) {
    throw new CapstanError('SIGNER_FAILED', 'The signer failed, or signed something other than the transaction.')
  }
  const whole = { ...transaction, signatures: { [plan.from]: signature } }
  return {
    signature: getSignatureFromTransaction(whole),
    wire: getBase64EncodedWireTransaction(whole),
    lastValidBlockHeight: envelope.lifetime.lastValidBlockHeight,
    slot: envelope.slot,
  }
}
