import { type ErrorInfo, inertText } from '@capstan/core'

export const JUPITER_PROGRAM = 'JUP6LkbZbjS1jKKwapdHNy74zcZ3tLUZoi5QNyVTaV4'
const JUPITER_SLIPPAGE_ERROR = 6001

interface Failure {
  error: unknown
  logs: readonly string[]
  /** The program of each instruction. */
  programs: readonly string[]
}

/** Why a transaction failed. It has a `code` only where the cause has one of its own. */
export function explainFailure({ error, logs, programs }: Failure): Partial<ErrorInfo> & { message: string } {
  const { InstructionError: [index, cause] = [] } = error as { InstructionError?: [number, { Custom?: number }] }
  if (programs[Number(index)] === JUPITER_PROGRAM && Number(cause?.Custom) === JUPITER_SLIPPAGE_ERROR) {
    return { code: 'SLIPPAGE_EXCEEDED', message: 'The price moved past the slippage limit.' }
  }
  const raw = JSON.stringify(error, (_key, value) => (typeof value === 'bigint' ? Number(value) : value))
  const logged = logs.findLast((line) => /^(Program log: .*error|Transfer: )/i.test(line))
  return { message: `${inertText(raw)}${logged ? ` (${inertText(logged)})` : ''}.` }
}
