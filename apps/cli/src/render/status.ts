import { shellWord } from '../config/repeat-flags.ts'
import type { Report } from '../session/read-status.ts'
import { safeLine, safeText } from '../terminal/safe-text.ts'
import { describeFreeze } from './freeze.ts'
import { describeNotice } from './notice.ts'
import { nextSteps } from './request.ts'
import { describeSchedules } from './schedules.ts'
import { table } from './table.ts'
import { instant } from './units.ts'

type Stuck = Report['stuck'][number]

const MAX_SHOWN = 10

/** A project's status on one screen. `flags` are those that select the same store and settings. */
export function describeStatus(report: Report, flags: string): string {
  const { workers, runs, stuck, requests, schedules, freezes, elsewhere, notices } = report
  const fromBackup = schedules.filter(({ held }) => held?.includes('release'))
  const hasWork = runs.running + runs.waiting + schedules.length > 0
  const noWorker = hasWork ? `none, so no timer or schedule fires. Run: capstan worker${flags}` : 'none'
  const alive = workers.map(({ host, pid, startedAt, modes, user }) => {
    const serves = [...modes, ...(user === undefined ? [] : [`user ${user}`])].join(', ')
    return `${host}, process ${pid}${serves && ` (${serves})`}, since ${instant(startedAt)}`
  })
  const heading = table([
    ['Project', `${report.project ?? 'unnamed'} (${report.mode})`],
    ...(alive.length > 0 ? alive : [noWorker]).map((line, at) => [at === 0 ? 'Workers' : '', line]),
    ['Runs', `${runs.running} running, ${runs.waiting} waiting`],
  ])
  return [
    heading,
    report.sealed && safeLine(report.sealed),
    section('Freezes', freezes, (freeze) => {
      const user = freeze.user === undefined || flags.includes(' --user ') ? '' : ` --user ${shellWord(freeze.user)}`
      return [describeFreeze(freeze), `Run: capstan unfreeze${user}${flags}`]
    }),
    section('Stuck runs', stuck, (run) => [describeStuck(run), ...remedyOf(run, flags)]),
    section('Waiting for a person', requests, (request) => [
      `${request.kind} ${request.id}: ${safeLine(request.summary, 200)}`,
      request.kind === 'approval' ? `Read it: capstan approvals${flags}` : nextSteps(request, flags),
    ]),
    section('Runs of other projects', elsewhere, (other) => describeElsewhere(other, flags)),
    schedules.length > 0 && `Schedules\n${describeSchedules(schedules, '  ')}`,
    section('Held schedules', fromBackup, ({ name }) => [
      `Run: capstan runs release --schedule ${shellWord(name)}${flags}`,
    ]),
    section('Recent notices', notices, (notice) => [describeNotice(notice, 100)]),
    report.needsPerson ? 'A person is needed.' : 'Nobody is needed.',
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** A run that will not go on by itself, on one line. */
export function describeStuck({ id, graph, reason }: Stuck): string {
  return safeLine(reason.startsWith(`Run ${id} `) ? reason : `Run ${id} of "${graph}": ${reason}`)
}

function remedyOf({ id, cause }: Stuck, flags: string): string[] {
  const cancel = `runs cancel ${shellWord(id)}`
  const remedies: Partial<Record<Stuck['cause'], string[]>> = {
    failed: [`runs retry ${shellWord(id)}`, cancel],
    halted: [`runs resume ${shellWord(id)}`, cancel],
    held: [`runs release ${shellWord(id)}`, cancel],
    'unknown-graph': ['worker FILE', cancel],
    'no-worker': ['worker'],
  }
  const commands = (remedies[cause] ?? [cancel]).map((command) => `capstan ${command}${flags}`)
  return [`Run: ${commands.join('  or  ')}`]
}

function describeElsewhere({ project, runIds, isGone }: Report['elsewhere'][number], flags: string): string[] {
  const more = runIds.length > MAX_SHOWN ? ` and ${runIds.length - MAX_SHOWN} more` : ''
  const owner = `${project || 'The unnamed project'}${isGone ? ', a folder that is gone' : ''}`
  return [
    `${owner}: ${runIds.slice(0, MAX_SHOWN).join(', ')}${more}`,
    `If they are this project's: capstan runs claim ${shellWord(project)}${flags}`,
  ]
}

/** Spaces stay as they are, as a command may hold a path. */
const oneLine = (text: string): string => safeText(text).replace(/[\n\t]/g, ' ')

/** A title over its items, each of a first line and of others that are indented under it. */
function section<Item>(title: string, items: readonly Item[], linesOf: (item: Item) => string[]): string {
  if (items.length === 0) return ''
  const entries = items.slice(0, MAX_SHOWN).map((item) => linesOf(item).map(oneLine))
  const lines = entries.map((entry) => `  ${entry.join('\n    ')}`)
  if (items.length > MAX_SHOWN) lines.push(`  ${items.length - MAX_SHOWN} more are listed with --json.`)
  return [title, ...lines].join('\n')
}
