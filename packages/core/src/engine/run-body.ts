import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Body } from '../graph/program.ts'
import type { End, Task } from '../task/task.ts'
import { toFault } from '../tool/run/classify-failure.ts'
import { restoreBytes } from '../value/freeze.ts'
import { nodeContext } from './node-context.ts'

export function nodeError(error: unknown): ErrorInfo {
  const info = toFault(error, 'NODE_FAILED')
  if (!(error instanceof TypeError && /read.only|not extensible|frozen/.test(info.message))) return info
  return { ...info, message: `${info.message}. The state is frozen: copy what you change, and return it as an update.` }
}

/** Bytes cannot be frozen, so a change to those in the state is found when the attempt ends. */
export function refuseChangedBytes(values: unknown): void {
  if (restoreBytes(values)) throw new TypeError('Bytes that count as frozen were changed in place')
}

const succeeded = (value: unknown): End => ({ value })
const failed = (error: unknown): End => ({ error: nodeError(error) })

/** Runs the user's code for a node or a branch. */
export function runBody(task: Task, body: Body, input: unknown): End | Promise<End> {
  return task.run(() => {
    try {
      const value = body(input as never, nodeContext(task))
      const isPending = typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
      return isPending ? Promise.resolve(value).then(succeeded, failed) : succeeded(value)
    } catch (error) {
      return failed(error)
    }
  })
}
