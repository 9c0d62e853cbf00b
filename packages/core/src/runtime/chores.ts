import { watchRisk } from './freeze.ts'
import type { Host } from './host.ts'

/** Upkeep that workers do beside driving runs. Several workers may do the same chore at once. */
export interface Chore {
  /** By the runtime's clock. */
  everyMs: number
  /** With `user`, the worker is that user's alone. What it throws is reported, and it is run again next time. */
  run(host: Host, user: string | undefined): Promise<void>
}

export const CHORES: readonly Chore[] = [{ everyMs: 60_000, run: watchRisk }]
