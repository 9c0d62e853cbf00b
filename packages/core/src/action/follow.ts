import type { ActionState } from '../journal/state.ts'
import type { Task } from '../task/task.ts'
import type { Action } from '../tool/tool.ts'
import { planOf } from './prepare.ts'
import { send } from './send.ts'

/** Sends an action. A run that follows it is stored first, so that no crash can leave the action without it. */
export async function sendWithFollower(task: Task, tool: Action, action: ActionState): Promise<string | undefined> {
  const follower = tool.follow?.(planOf(action.prepared), action.key)
  if (!follower) return send(task, tool, action)
  const { services, state } = task.drive
  let sending: Promise<string | undefined> | undefined
  async function first(): Promise<void> {
    sending = send(task, tool, action)
    await sending.catch(() => undefined)
  }
  await services.follow?.(follower, state.header.user, first).catch((error) => {
    // Once the run is stored, a worker can take it up.
    if (!sending) throw error
    services.onError(error)
  })
  return sending
}
