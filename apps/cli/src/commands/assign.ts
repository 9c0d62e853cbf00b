import { CapstanError, type Runtime, suggest } from '@capstan/core'
import { EXIT, type ExitCode } from '../exit-code.ts'
import type { Flags } from '../program/flags.ts'
import { table } from '../render/table.ts'
import { withSession } from '../session/session.ts'
import { print, printJson } from '../terminal/output.ts'

type Assigned = Awaited<ReturnType<Runtime['claim']>>

/** `capstan runs claim`. */
export function claimRuns(options: Flags & { project: string; run?: string }): Promise<ExitCode> {
  const { project, run: runId, user } = options
  return withSession(options, { files: false }, async ({ runtime }) => {
    const claimed = await runtime.claim({ project, runId, user })
    if (!isEmpty(claimed)) return report('claimed', claimed, options)
    const others = (await runtime.status({ user })).elsewhere.map((each) => each.project)
    const what = runId === undefined ? 'nothing to claim' : `no run ${runId}`
    const near = others.includes(project) ? '' : suggest(project, others)
    throw new CapstanError('USAGE', `The project "${project}" has ${what}.`, {
      hint: `${near} "capstan status" lists the runs of other projects.`.trim(),
    })
  })
}

/** `capstan runs release`. */
export function releaseRuns(options: Flags & { id?: string; schedule?: string; all?: boolean }): Promise<ExitCode> {
  const { id: runId, schedule, all, user } = options
  if (Boolean(all) === (runId !== undefined || schedule !== undefined)) {
    throw new CapstanError('USAGE', 'Name a run or a --schedule, or else pass --all.')
  }
  return withSession(options, { files: false }, async ({ runtime }) => {
    const released = await runtime.release({ runId, schedule, all, user })
    if (all || !isEmpty(released)) return report('released', released, options)
    throw new CapstanError('USAGE', `No backup holds "${runId ?? schedule}" in this project.`, {
      hint: '"capstan status" lists what is held.',
    })
  })
}

const isEmpty = ({ runs, schedules }: Assigned): boolean => runs.length + schedules.length === 0

function report(verb: string, assigned: Assigned, { json }: Flags): ExitCode {
  const runs = assigned.runs.map((id) => [verb, 'run', id])
  const schedules = assigned.schedules.map((name) => [verb, 'schedule', name])
  if (json) printJson(assigned)
  else print(table([...runs, ...schedules]) || `Nothing was ${verb}.`)
  return EXIT.done
}
