import { CapstanError } from '@capstan/core'
import type { Signature } from '@solana/kit'
import type { Connection } from '../node/connect.ts'
import type { Signed } from './plan.ts'

/** `absent` may still land. `seen` is in a block that is not confirmed. `expired` never landed, and never can. */
export type Fate = 'absent' | 'seen' | 'confirmed' | 'expired'

/** What has become of a signed transaction. It throws where the node cannot prove that it never landed. */
export async function fateOf({ rpc }: Connection, signed: Signed): Promise<Fate> {
  const signatures = [signed.signature as Signature]
  const recent = await rpc.getSignatureStatuses(signatures).send()
  if (recent.value[0]) return progressOf(recent.value[0])

  // The order is the proof: first no block can take it any more, and then no block has it.
  const finalized = await rpc.getEpochInfo({ commitment: 'finalized' }).send()
  if (finalized.blockHeight <= signed.lastValidBlockHeight) return 'absent'
  const searched = await rpc.getSignatureStatuses(signatures, { searchTransactionHistory: true }).send()
  if (searched.value[0]) return progressOf(searched.value[0])
  if (searched.value[0] !== null || !(searched.context.slot >= finalized.absoluteSlot)) {
    throw new CapstanError('RPC_UNAVAILABLE', 'The node that was searched is behind the chain.')
  }
  if ((await rpc.getFirstAvailableBlock().send()) <= signed.slot) return 'expired'
  throw new CapstanError('RPC_UNAVAILABLE', "The node's history does not reach back to when it was sent.", {
    hint: 'Set an `rpcUrl` with more history, or look it up in an explorer and settle it.',
  })
}

function progressOf({ confirmationStatus }: { confirmationStatus: string | null }): Fate {
  return confirmationStatus === 'confirmed' || confirmationStatus === 'finalized' ? 'confirmed' : 'seen'
}
