import type { ErrorInfo, Mode, Position, Runtime } from '@capstan/core'

/** Whose accounts are read, and in which mode. */
export interface Reader {
  runtime: Runtime
  mode: Mode
  user: string | undefined
}

/** Calls a toolkit's read-only tool by name. */
export async function read<Output>(
  { runtime, user }: Reader,
  tool: string,
  args: object = {},
): Promise<{ output: Output; error?: undefined } | { output?: undefined; error: ErrorInfo }> {
  const result = await runtime.call(tool, args, { user })
  if (result.status === 'ok') return { output: result.output as Output }
  if (result.status === 'error') return { error: result.error }
  return { error: { code: 'UNEXPECTED', message: `"${tool}" gave no result.` } }
}

/** Whether the runtime can call a tool with no trace and no approval. */
export function canRead({ runtime }: Reader, name: string): boolean {
  const tool = runtime.tools.get(name)
  return tool?.kind === 'function' && tool.readOnly && !tool.needsApproval
}

/** An exchange and a chain may have one name, as in the sandbox. On an EVM chain, an account is an address. */
export const isOnChain = ({ venue, account }: Position): boolean =>
  venue === 'solana' || /^0x[\da-f]{40}$/i.test(account)

/** Pretend money is never added to real money. */
export const isCounted = ({ mode }: Reader, simulated: boolean | undefined): boolean =>
  (mode !== 'live') === (simulated === true)
