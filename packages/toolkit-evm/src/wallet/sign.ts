import { CapstanError } from '@capstan/core'
import {
  type Hex,
  parseTransaction,
  recoverTransactionAddress,
  serializeTransaction,
  type TransactionSerializable,
  type TransactionSerialized,
} from 'viem'
import type { Account } from '../network/options.ts'
import type { Plan, Step } from './plan.ts'

/** Signs one step, and checks that the bytes say exactly what was asked and come from the plan's account. */
export async function sign(account: Account, plan: Plan, { step, nonce }: { step: Step; nonce: number }): Promise<Hex> {
  const { chainId, fees } = plan
  const common = { chainId, nonce, to: step.to, data: step.data, value: BigInt(step.value), gas: BigInt(step.gas) }
  const wanted: TransactionSerializable =
    fees.tip === undefined
      ? { ...common, type: 'legacy', gasPrice: BigInt(fees.cap) }
      : { ...common, type: 'eip1559', maxFeePerGas: BigInt(fees.cap), maxPriorityFeePerGas: BigInt(fees.tip) }
  let raw: TransactionSerialized
  try {
    raw = (await account.signTransaction({ ...wanted })) as TransactionSerialized
  } catch {
    // A signer's own errors may quote its key or its service's URL.
    throw new CapstanError('SIGNER_FAILED', 'The signer refused or failed.', {
      hint: 'Check that it is unlocked and reachable.',
    })
  }
  if (await matches(raw, wanted, plan.from).catch(() => false)) return raw
  throw new CapstanError('SIGNER_FAILED', 'The signer signed for another chain or account, or changed the transaction.')
}

async function matches(raw: TransactionSerialized, wanted: TransactionSerializable, from: string): Promise<boolean> {
  const { r: _r, s: _s, v: _v, yParity: _yParity, ...content } = parseTransaction(raw)
  if (serializeTransaction(content as TransactionSerializable) !== serializeTransaction(wanted)) return false
  return (await recoverTransactionAddress({ serializedTransaction: raw })) === from
}
