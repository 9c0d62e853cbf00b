import { CapstanError } from '../errors/capstan-error.ts'
import { amendRun, type Change } from '../journal/journal.ts'
import { hasEnded, isRetryable, type RunState } from '../journal/state.ts'
import { refuseSealed } from '../store/seal.ts'
import { encode } from '../value/codec.ts'
import type { Host } from './host.ts'

const MAX_TRIES = 3

/** Adds something from outside to a run, whoever is driving it. `decide` returns nothing to leave the run alone. */
export async function tell(host: Host, state: RunState, decide: () => Promise<Change | undefined>): Promise<void> {
  const { store } = host.services
  await refuseSealed(store)
  let tries = 0
  let outrun: Change | undefined
  await amendRun(store, state, async () => {
    const change = await decide()
    if (++tries <= MAX_TRIES || state.phase !== 'running') return change
    outrun = change
    return undefined
  })
  // A busy run can always write first. What comes from outside is right wherever it lands, so it need not win that race.
  if (outrun) {
    const own = { journal: state.key, entries: outrun.entries.map(encode) }
    await store.commit({ appends: [own, ...(outrun.appends ?? [])], sync: true })
    Object.assign(state, await host.supervisor.load(state.key))
    // It may have landed just after the run was saved, and the row must then say that the run is awake.
    const isRowBehind = async (): Promise<boolean> =>
      state.phase === 'running' && (await store.getRun(state.key))?.status === 'waiting'
    await amendRun(store, state, async () => ((await isRowBehind()) ? { entries: [], reindex: true } : undefined))
  }
  host.supervisor.driving(state.key)?.refresh()
}

/** Throws unless a run may yet go on, and so hear what it is told. */
export function refuseEnded(state: RunState): void {
  if (!state.cancelling && (!hasEnded(state) || isRetryable(state))) return
  const how = hasEnded(state) ? state.phase : 'being cancelled'
  throw new CapstanError('RUN_ENDED', `Run ${state.header.id} is ${how}.`, { hint: 'Start a new run.' })
}

/** Goes on with a run that was just woken: to its next rest, or without `wait` in the background. */
export async function goOn(host: Host, state: RunState, wait: boolean): Promise<RunState> {
  const { supervisor } = host
  await supervisor.handOff(state)
  if (wait) return supervisor.rest(state.key)
  if (!host.dispatches) supervisor.detach(state.key, () => supervisor.rest(state.key))
  return state
}
