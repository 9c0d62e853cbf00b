import { CapstanError, type ErrorInfo } from '../errors/capstan-error.ts'
import type { Body, BranchFailure, NodeDefinition, Program } from '../graph/program.ts'
import { checkUpdate, type Updates, type Values } from '../graph/values.ts'
import { never } from '../task/drive.ts'
import type { End, Task } from '../task/task.ts'
import { itemMark } from './lost-branch.ts'
import { nodeError, runBody } from './run-body.ts'
import { strayError } from './stray.ts'

const MAX_BRANCHES = 100_000

type Group = Extract<NodeDefinition, { kind: 'parallel' | 'map' }>

interface Plan {
  size: number
  concurrency: number
  /** How many branches must succeed. Undefined: every branch is waited for. */
  quorum: number | undefined
  branch(index: number): string | number
  body(index: number): Body
  input(index: number): unknown
}

export function planOf(node: Group, values: Values): Plan {
  if (node.kind === 'parallel') {
    const [names, bodies] = [Object.keys(node.branches), Object.values(node.branches)]
    const { join = 'all' } = node
    return {
      size: names.length,
      concurrency: names.length,
      quorum: join === 'all' ? undefined : join === 'any' ? 1 : join,
      branch: (index) => names[index] as string,
      body: (index) => bodies[index] as Body,
      input: () => values,
    }
  }
  const items: unknown[] = []
  for (const item of node.items(values as never)) {
    if (items.push(item) <= MAX_BRANCHES) continue
    throw new CapstanError('FAN_OUT_LIMIT', `"${node.name}" maps over more than ${MAX_BRANCHES} items.`, {
      hint: 'Take them a page at a time, in a loop.',
    })
  }
  return {
    size: items.length,
    concurrency: node.concurrency ?? items.length,
    quorum: undefined,
    branch: (index) => index,
    body: () => node.body,
    input: (index) => items[index],
  }
}

/** Runs a parallel or map node and joins it once. The updates are in declared order. */
export async function runBranches(task: Task, node: Group, program: Program): Promise<End<Updates>> {
  const { drive, frame } = task
  const plan = planOf(node, frame.values as Values)
  const { size, quorum } = plan
  const updates: Updates = new Array(size).fill(undefined)
  const failures: (BranchFailure & { index: number })[] = []
  const joined = Promise.withResolvers<ErrorInfo | undefined>()
  const todo: number[] = []
  let succeeded = 0
  let decided = false
  task.racing = quorum !== undefined

  const taskAt = (index: number): Task => task.child(`${task.path}/${plan.branch(index)}`, frame, plan.branch(index))

  function note(index: number, end: { update: Values | undefined } | { error: ErrorInfo }): void {
    if ('error' in end) failures.push({ index, branch: plan.branch(index), error: end.error })
    else updates[index] = end.update
    if ('update' in end) succeeded++
  }

  function join(): void {
    const tolerated = quorum !== undefined ? size - quorum : node.collect ? size : 0
    if (failures.length > 0) write()
    if (failures.length > tolerated) joined.resolve(failureOf(node, quorum, failures))
    else if (succeeded === quorum || succeeded + failures.length === size) joined.resolve(undefined)
    else return
    decided = true
    task.retire()
  }

  // Items that made no call are journaled by the next tick, unless the node has completed by then with all their updates.
  const unwritten: number[] = []
  let writing: NodeJS.Immediate | undefined
  function write(): void {
    for (const index of unwritten.splice(0)) if (!task.isStopped) complete(taskAt(index), updates[index])
  }

  let next = 0
  async function worker(): Promise<void> {
    while (next < todo.length) {
      const index = todo[next++] as number
      const branch = plan.branch(index)
      const own = taskAt(index)
      if (task.isStopped && !own.hasUnsettled) continue
      const ending = runBody(own, plan.body(index), plan.input(index))
      const end = ending instanceof Promise || node.kind === 'parallel' ? await ending : ending
      if (decided || task.isStopped) return
      if (own.owed) return drive.halt(strayError(own, end.error))
      const checked = end.error ? end : checkedUpdate(program, end.value, own.path)
      const mark = itemMark(frame, branch, plan.input(index))
      if ('error' in checked) own.record({ type: 'branch.failed', error: checked.error, ...mark })
      else if (node.kind !== 'map' || frame.branches?.has(branch)) complete(own, checked.update, mark)
      else if (unwritten.push(index) === 1) writing = setImmediate(write)
      note(index, checked)
      join()
    }
  }

  for (let index = 0; index < size; index++) {
    const end = frame.branches?.get(plan.branch(index))?.end
    if (end) note(index, end)
    else todo.push(index)
  }
  join()
  for (let started = 0; started < plan.concurrency && next < todo.length; started++) void worker()
  const error = await joined.promise
  clearImmediate(writing)
  if (succeeded + failures.length < size) await task.close()
  if (task.parent?.isStopped) return never()
  if (error) return { error }
  const collected = failures.sort((a, b) => a.index - b.index).map(({ branch, error }) => ({ branch, error }))
  if (collected.length > 0) updates.push(checkUpdate(program.fields, node.collect?.(collected), task.path))
  return { value: updates.filter((update) => update !== undefined) }
}

function complete(task: Task, update: Values | undefined, mark?: { item: string }): void {
  task.record(update ? { type: 'branch.completed', update, ...mark } : { type: 'branch.completed', ...mark })
}

function checkedUpdate(
  program: Program,
  value: unknown,
  path: string,
): { update: Values | undefined } | { error: ErrorInfo } {
  try {
    return { update: checkUpdate(program.fields, value, path) }
  } catch (error) {
    return { error: nodeError(error) }
  }
}

function failureOf(node: Group, quorum: number | undefined, failures: readonly BranchFailure[]): ErrorInfo {
  const reasons = failures.map(({ branch, error }) => `Branch "${branch}" of "${node.name}": ${error.message}`)
  if (quorum === undefined) return { ...(failures[0] as BranchFailure).error, message: reasons[0] as string }
  const message = `Fewer than ${quorum} branches can succeed. ${reasons.join(' ')}`
  return { code: 'JOIN_FAILED', message, ...(failures.some(({ error }) => error.retryable) && { retryable: true }) }
}
