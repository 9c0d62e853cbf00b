import { toErrorInfo } from '../errors/capstan-error.ts'
import type { Fields } from '../graph/field.ts'
import { mergeUpdates, type Values } from '../graph/values.ts'
import { isGuarded } from '../journal/replay-rules.ts'
import type { Frame } from '../journal/state.ts'
import type { EntryBody, Task } from '../task/task.ts'

export const hasEdits = ({ drive, frame }: Task): boolean => drive.state.edits.length > 0 && frame === drive.state.root

/** The state after the updates that came from outside, with the entries that say so. */
export function withEdits(task: Task, fields: Fields, before: Values): { values: Values; entries: EntryBody[] } {
  let values = before
  const entries = task.drive.state.edits.map((edit): EntryBody => {
    try {
      values = mergeUpdates(fields, values, [edit])
      return { type: 'update.applied' }
    } catch (error) {
      task.drive.services.onError(error)
      return { type: 'update.refused', error: toErrorInfo(error, 'INVALID_UPDATE') }
    }
  })
  return { values, entries }
}

/** Lets a node that is about to start see them, unless it has begun: it must reach its calls with the same state. */
export function takeEdits(task: Task, fields: Fields): void {
  if (!hasEdits(task) || hasBegun(task.frame)) return
  const { values, entries } = withEdits(task, fields, task.frame.values as Values)
  moveOn(task, entries, values)
}

function hasBegun({ branches }: Frame): boolean {
  for (const [branch, { calls, end }] of branches ?? []) {
    if (end || calls.some(({ kind, isKept }) => !isKept || isGuarded(kind) || branch !== undefined)) return true
  }
  return false
}

/** Journals updates that are already merged into `values`. */
export function moveOn(task: Task, entries: readonly EntryBody[], values: Values): void {
  for (const entry of entries) task.record(entry)
  task.frame.values = values
  task.frame.updates = []
}
