import type { ToolContext } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Services } from './services.ts'
import type { Task } from './task.ts'

/** What a tool is given. */
export function contextFor(services: Services, user: string | undefined, signal: AbortSignal): ToolContext {
  return {
    signal,
    user,
    journal: services.journal,
    now: () => services.clock.now(),
    holdings: (query) => services.holdings(user, query),
    hasWorker: () => services.hasWorker(user),
    positions: ({ mode }) => services.positions(user, mode),
    async isCharged({ mode, key }) {
      const { window } = await services.ledgers(user, mode).read(await services.now())
      const entry = window.entries.get(key)
      return entry !== undefined && entry.status !== 'not-done'
    },
  }
}

/** What a tool that is called from a node is given. */
export const toolContext = ({ drive, signal }: Task): ToolContext =>
  contextFor(drive.services, drive.state.header.user, signal)

export function invalidArguments({ name }: { name: string }, problem: string): FinalResult {
  return { status: 'error', error: { code: 'INVALID_ARGUMENTS', message: `"${name}" was not run. ${problem}` } }
}
