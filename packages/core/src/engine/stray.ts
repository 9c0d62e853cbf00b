import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Task } from '../task/task.ts'
import { toJson } from '../value/to-json.ts'

/** A task that has not repeated a journaled call. One that is stopped owes only those that lead to an unsettled action. */
export const findStray = (root: Task): Task | undefined =>
  root.drive.waiters.beneath(root).find((task) => task.owed && (!task.isStopped || task.hasUnsettled))

const describe = (call?: { name: string; args?: unknown }): string =>
  `call to "${call?.name}" with ${toJson(call?.args).slice(0, 300)}`

/** Says where a node left the path that its journal records. */
export function strayError({ path, owed, heldBack }: Task, failure?: ErrorInfo): ErrorInfo {
  const instead = heldBack ? ` In its place came a ${describe(heldBack)}.` : ''
  const failed = failure ? ` It failed first: ${failure.message}` : ''
  return {
    code: 'NODE_STRAYED',
    message:
      `Node "${path}" strayed from its journal: it did not repeat its ${describe(owed)}.${instead}${failed} ` +
      'Nothing new was sent. Resume the run with the code that started it, and get anything that varies through ctx.',
  }
}
