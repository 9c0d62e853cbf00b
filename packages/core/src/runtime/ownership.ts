import { CapstanError } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { fixedModeOf } from '../journal/owner.ts'
import type { Header, RunState } from '../journal/state.ts'
import type { Mode } from '../money/action.ts'
import type { Catalog } from './catalog.ts'

/** Why a runtime must leave a run alone. */
export type Bar = 'other-project' | 'other-mode' | 'held'

/** The one judge of whose a run is. */
export interface Ownership {
  /** Empty for the unnamed project. */
  project: string
  /** What was stored with no project is every project's. */
  isOurs(owned: { project?: string }): boolean
  barOf(state: RunState): Bar | undefined
  /** The graph with which this runtime may drive a run. */
  graphOf(state: RunState): Graph | undefined
}

/** Whether toolkits of these modes may go on with a run. Where either side cannot tell, the road checks each action. */
export function fitsModes(state: RunState, here: readonly Mode[] = []): boolean {
  const { modes: begun = [] } = state.header
  if (here.length === 0 || begun.length === 0) return true
  return here.join() === begun.join() || here.some((mode) => mode === fixedModeOf(state))
}

export function createOwnership(project: string, catalog: Catalog): Ownership {
  const isOurs: Ownership['isOurs'] = (owned) => (owned.project ?? project) === project

  function barOf(state: RunState): Bar | undefined {
    if (!isOurs(state.header)) return 'other-project'
    if (state.header.held) return 'held'
    const graph = catalog.find(state.header)
    return fitsModes(state, graph && catalog.modesOf(graph)) ? undefined : 'other-mode'
  }

  return { project, isOurs, barOf, graphOf: (state) => (barOf(state) ? undefined : catalog.find(state.header)) }
}

/** Why a run is left alone, and what to do about it. */
export function barError(
  { id, project, mode, modes = [], graph, version }: Header,
  bar: Bar | 'unknown-graph',
): CapstanError {
  if (bar === 'unknown-graph') {
    return new CapstanError(
      'UNKNOWN_GRAPH',
      `Run ${id} needs version ${version} of "${graph}", which this runtime lacks.`,
      {
        hint: 'Add it to `graphs`, or its tool to `tools`, or give the new version a `migrate`. The run is unchanged.',
      },
    )
  }
  if (bar === 'held') {
    return new CapstanError('RUN_HELD', `Run ${id} of "${graph}" comes from a backup, and may have acted since.`, {
      hint: "Compare it with the venue's records, then release or cancel it.",
    })
  }
  if (bar === 'other-project') {
    const owner = project ? `the project "${project}"` : 'the unnamed project'
    return new CapstanError('WRONG_PROJECT', `Run ${id} of "${graph}" belongs to ${owner}.`, {
      hint: 'Go on with it there, or claim it for this project.',
    })
  }
  const begun = mode ?? modes.join(' and ')
  return new CapstanError(
    'WRONG_MODE',
    `Run ${id} of "${graph}" was begun in ${begun} mode, and cannot go on in another.`,
    {
      hint: `Go on with it where the toolkits are ${begun}, or cancel it.`,
    },
  )
}

/** Throws for a run that is another project's or mode's, or is held. Call it before changing how a run goes on. */
export function refuseBarred(ownership: Ownership, state: RunState): void {
  const bar = ownership.barOf(state)
  if (bar) throw barError(state.header, bar)
}
