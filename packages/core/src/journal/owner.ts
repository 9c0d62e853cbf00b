import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Mode } from '../money/action.ts'
import type { RunState } from './state.ts'

/** Whose a run is, beside its user. The fold keeps it in the run's header, so a checkpoint carries it. */
export interface Owner {
  /** Empty for the unnamed project. Absent in a run that was stored before runs had projects. */
  project?: string
  /** The modes of the toolkits that it was begun with. */
  modes?: Mode[]
  /** The mode of its first action. */
  mode?: Mode
  /** It comes from a backup, and may have acted since. Nothing drives it until a person releases it. */
  held?: boolean
}

/** The mode of a run's first action. */
export function fixedModeOf({ header, actions }: RunState): Mode | undefined {
  return header.mode ?? actions.values().next().value?.prepared.scope.mode
}

/** A run's mode, where that is known. */
export function modeOf(state: RunState): Mode | undefined {
  const { modes } = state.header
  return fixedModeOf(state) ?? (modes?.length === 1 ? modes[0] : undefined)
}

/** Why a run may not take an action in `mode`, if it may not. */
export function wrongMode(state: RunState, mode: Mode): ErrorInfo | undefined {
  const fixed = fixedModeOf(state) ?? mode
  if (fixed === mode) return undefined
  const problem = `Run ${state.header.id} is a ${fixed} run, and its next action would be ${mode}. Nothing was sent.`
  return { code: 'WRONG_MODE', message: `${problem} Resume it with ${fixed} toolkits, or cancel it.` }
}
