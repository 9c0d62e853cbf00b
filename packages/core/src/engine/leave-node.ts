import type { ErrorInfo } from '../errors/capstan-error.ts'
import { END, type NodeDefinition, type Program } from '../graph/program.ts'
import { checkUpdate, mergeUpdates, type Updates, type Values } from '../graph/values.ts'
import type { End, EntryBody, Task } from '../task/task.ts'
import { hasEdits, moveOn, withEdits } from './edits.ts'
import { nodeError } from './run-body.ts'

/** Journals how a node ended and merges its update. Returns the node that the machine says is next. */
export function leaveNode(task: Task, node: NodeDefinition, program: Program, end: End<Updates>): string {
  if (end.error) return fail(task, node.name, program, end.error)
  try {
    const own = mergeUpdates(program.fields, task.frame.values as Values, end.value)
    // What came from outside meanwhile wins over the node's own update, and the route sees it.
    const edited = hasEdits(task) ? withEdits(task, program.fields, own) : undefined
    const values = edited?.values ?? own
    const to = program.next(node.name, values)
    const entry = completion(node, end.value)
    moveOn(task, edited ? [entry, ...edited.entries] : [entry], values)
    return to
  } catch (thrown) {
    return fail(task, node.name, program, nodeError(thrown))
  }
}

function completion({ name: node, kind }: NodeDefinition, updates: Updates): EntryBody {
  if (kind !== 'node') return { type: 'node.completed', node, updates }
  const update = updates[0]
  return update ? { type: 'node.completed', node, update } : { type: 'node.completed', node }
}

function fail(task: Task, node: string, program: Program, error: ErrorInfo): string {
  const before = task.frame.values as Values
  try {
    const rescue = program.rescue(node, error, before)
    if (!rescue) {
      task.record({ type: 'node.failed', node, error })
      return END
    }
    const update = checkUpdate(program.fields, rescue.update, task.path)
    const values = mergeUpdates(program.fields, before, [update])
    moveOn(task, [{ type: 'node.failed', node, error, rescued: true, ...(update && { update }) }], values)
    return rescue.to
  } catch (thrown) {
    task.record({ type: 'node.failed', node, error: nodeError(thrown) })
    return END
  }
}
