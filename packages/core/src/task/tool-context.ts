import type { ToolContext } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Task } from './task.ts'

/** What a tool that is called from a node is given. */
export function toolContext(task: Task): ToolContext {
  const { state, services } = task.drive
  return {
    signal: task.signal,
    user: state.header.user,
    journal: services.journal,
    now: () => services.clock.now(),
  }
}

export function invalidArguments({ name }: { name: string }, problem: string): FinalResult {
  return { status: 'error', error: { code: 'INVALID_ARGUMENTS', message: `"${name}" was not run. ${problem}` } }
}
