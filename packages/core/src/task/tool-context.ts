import type { ToolContext } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { type Scope, signalOf } from './scope.ts'

/** What a tool that is called from a node is given. */
export function toolContext(scope: Scope): ToolContext {
  const { state, services } = scope.drive
  return {
    signal: signalOf(scope),
    user: state.header.user,
    journal: services.journal,
    now: () => services.clock.now(),
  }
}

export function invalidArguments({ name }: { name: string }, problem: string): FinalResult {
  return { status: 'error', error: { code: 'INVALID_ARGUMENTS', message: `"${name}" was not run. ${problem}` } }
}
