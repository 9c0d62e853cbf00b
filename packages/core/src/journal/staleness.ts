import { CapstanError } from '../errors/capstan-error.ts'

/** Why a run or a message comes too late, if it does. */
export function staleness(staleAt: number | undefined, now: number): string | undefined {
  if (staleAt === undefined || now <= staleAt) return undefined
  return `Its turn came ${Math.ceil((now - staleAt) / 1000)} s after it had gone stale.`
}

export function checkStaleAt(staleAt: number | undefined): void {
  if (staleAt === undefined || Number.isFinite(staleAt)) return
  throw new CapstanError('INVALID_OPTION', '`staleAt` must be a time in epoch milliseconds.')
}
