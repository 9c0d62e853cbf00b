import { inertText } from '@capstan/core'
import { decodeErrorResult, type Hex } from 'viem'
import { nodeError } from './transport.ts'

const NO_REASON = 'no reason given'

/** Why a call reverted, as inert text. Undefined when the error is not a revert. */
export function revertReason(error: unknown): string | undefined {
  const refusal = nodeError(error)
  if (!refusal || !(refusal.code === 3 || /revert|invalid opcode|EVM error|out ?of ?gas/i.test(refusal.message))) return
  if (refusal.data) return decodeRevert(refusal.data as Hex)
  return refusal.message.replace(/^execution reverted:?\s*/i, '') || NO_REASON
}

/** The reason in the data of a revert, as inert text. */
export function decodeRevert(data: Hex): string {
  if (data === '0x') return NO_REASON
  try {
    const { errorName, args } = decodeErrorResult({ abi: [], data })
    return errorName === 'Error' ? inertText(String(args?.[0]), 120) : `panic ${args?.[0]}`
  } catch {
    return `custom error ${inertText(data.slice(0, 10))}`
  }
}
