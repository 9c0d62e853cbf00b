import { CapstanError, type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import type { Graph } from '../graph/graph.ts'
import { migrationsFrom, type Standing } from '../graph/migration.ts'
import { programOf, START } from '../graph/program.ts'
import { checkUpdate, restoreValues, type Values } from '../graph/values.ts'
import type { Change } from '../journal/journal.ts'
import { exactState, stateFromJournal } from '../journal/present-state.ts'
import { isGuarded } from '../journal/replay-rules.ts'
import type { RunState } from '../journal/state.ts'
import { never } from '../task/drive.ts'
import type { EntryBody, Task } from '../task/task.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { canonical } from '../value/codec.ts'
import type { Pause } from './pause.ts'
import { runFrame } from './run-frame.ts'

/** Whether a run's node has done nothing that other code would have to repeat. */
export function canMigrate({ root, calls, cancelling }: RunState): boolean {
  const isAtNode = root.node !== undefined || root.steps === 0
  return isAtNode && !cancelling && ![...calls.values()].some(({ kind, tookMessage }) => isGuarded(kind) || tookMessage)
}

/** Moves a run to a later version. Where the `older` code is here, that first finishes a node that only it can. */
export async function upgrade(
  root: Task,
  older: Graph | undefined,
  successor: Graph,
): Promise<FinalResult | undefined> {
  const { state } = root.drive
  if (older && !canMigrate(state)) {
    const stopped = Promise.withResolvers<undefined>()
    const pause: Pause = () => {
      if (!canMigrate(state)) return undefined
      stopped.resolve(undefined)
      return never()
    }
    const result = await Promise.race([runFrame(root, state.root, older, pause), stopped.promise])
    if (result) return result
  }
  await migrate(root, older, successor)
  return undefined
}

/** Journals the migration, or else halts the run as it is. */
async function migrate(root: Task, graph: Graph | undefined, successor: Graph): Promise<void> {
  const { state, writer, halt } = root.drive
  let failure: ErrorInfo | undefined
  function decide(): Change | undefined {
    try {
      return { entries: [root.stamp(migrated(state, graph, successor))] }
    } catch (error) {
      const what = `"${successor.name}" from version ${state.header.version} to ${successor.version}`
      const message = `The run is as it was: it could not be migrated in ${what}. ${toErrorInfo(error).message}`
      failure = { code: 'MIGRATION_FAILED', message }
      return undefined
    }
  }
  await writer.transact(decide).catch(never)
  if (failure) await halt(failure)
}

function migrated(run: RunState, graph: Graph | undefined, successor: Graph): EntryBody {
  const { fields, nodes, migrate: migrations } = programOf(successor)
  const before = stateBefore(run, graph, successor)
  const from = run.root.node ?? START
  let standing: Standing = { state: before, node: from }
  for (const migration of migrationsFrom(migrations, run.header.version)) {
    standing = migration(standing)
    if (typeof standing?.state !== 'object' || !standing.state) throw refusal('It must return { state, node }.')
  }
  const { state, node } = standing
  if (!nodes.has(node) && !(node === START && from === START)) {
    throw refusal(`There is no node "${String(node)}". ${suggest(String(node), [...nodes.keys()])}`)
  }
  const isOld = (key: string): boolean => Object.hasOwn(before, key)
  const isLeftOver = (key: string): boolean => isOld(key) && !Object.hasOwn(fields, key)
  const wasWritten = (key: string): boolean => run.written.has(key) || run.edits.some((edit) => key in edit)
  // A default that was only passed along does not become the run's own value.
  const isDefault = (key: string): boolean =>
    isOld(key) && !wasWritten(key) && !fields[key]?.required && canonical(state[key]) === canonical(before[key])
  const kept = Object.entries(state).filter(([key]) => !isLeftOver(key) && !isDefault(key))
  const values = checkUpdate(fields, Object.fromEntries(kept), 'migrate') as Values
  restoreValues(fields, values)
  return { type: 'run.migrated', version: successor.version, values, ...(node !== START && { node }) }
}

function stateBefore(run: RunState, graph: Graph | undefined, successor: Graph): Values {
  const lacking = (why: string): CapstanError =>
    refusal(`${why} Give the runtime version ${run.header.version} as well, until the run has migrated.`)
  if (!canMigrate(run)) throw lacking(`Its node "${run.root.node}" has begun work that only the old code can finish.`)
  if (graph) return exactState(run, programOf(graph).fields)
  const { state, stateOmits } = stateFromJournal(run, programOf(successor).fields)
  if (stateOmits) throw lacking(`Only the old code can give the value of "${stateOmits[0]}".`)
  return state
}

const refusal = (message: string): CapstanError => new CapstanError('MIGRATION_FAILED', message)
