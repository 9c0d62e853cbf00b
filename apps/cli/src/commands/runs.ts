import { type Run, type RunEvent, type RunStatus, type ToolResult, toErrorInfo, toJson } from '@capstan/core'
import { flagText, shellWord } from '../config/repeat-flags.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { attend } from '../follow/attend.ts'
import { exitCodeOf } from '../follow/conclude.ts'
import { lastSeq } from '../follow/follow-run.ts'
import type { Flags } from '../program/flags.ts'
import { describeRequest, nextSteps } from '../render/request.ts'
import { retrySteps } from '../render/retry-steps.ts'
import { describeStuck } from '../render/status.ts'
import { table } from '../render/table.ts'
import { timeline } from '../render/timeline.ts'
import { amounts, duration, preview, tokens } from '../render/units.ts'
import { asWorker } from '../session/as-worker.ts'
import { readStatus } from '../session/read-status.ts'
import { withSession } from '../session/session.ts'
import { hasOtherStore, locateRun, runById, withRun } from '../session/with-run.ts'
import { note, print, printJson, warn } from '../terminal/output.ts'
import { safeJson } from '../terminal/safe-text.ts'

const DEFAULT_AGE_MS = 30 * 86_400_000

/** `capstan runs list`. */
export function listRuns(
  options: Flags & { status?: RunStatus; graph?: string; thread?: string; limit: number; after?: string },
): Promise<ExitCode> {
  return withSession(options, { files: false }, async ({ runtime }) => {
    const { status, graph, thread, limit, user } = options
    const after = options.after === undefined ? undefined : await runtime.get(options.after, { user })
    const found = await runtime.list({ status, graph, thread, after, limit: limit + 1, user })
    const runs = found.slice(0, limit)
    const rows = runs.map((run) => [
      run.id,
      statusOf(run),
      run.graph,
      run.createdAt.replace(/\.\d+Z/, 'Z'),
      preview(run.input, 60),
    ])
    if (options.json) printJson(runs)
    else
      print(
        runs.length > 0 ? table([['ID', 'STATUS', 'GRAPH', 'STARTED', 'INPUT'], ...rows]) : 'There are no such runs.',
      )
    if (found.length > limit) note(`There are more. Add --after ${shellWord(runs.at(-1)?.id ?? '')}`)
    if (runs.length === 0 && (await hasOtherStore(options))) note("The sandbox's runs are listed with --sandbox.")
    if (runs.some((run) => run.status !== 'done' && run.status !== 'cancelled')) await warnOfStuck(options, runs)
    return EXIT.done
  })
}

async function warnOfStuck(flags: Flags, listed: readonly Run[]): Promise<void> {
  try {
    // As under --json, whatever a graph file logs goes to stderr.
    const { stuck } = await withSession({ ...flags, json: true }, asWorker(), readStatus)
    const ids = new Set(listed.map(({ id }) => id))
    for (const run of stuck) if (ids.has(run.id)) warn(describeStuck(run))
  } catch (error) {
    warn(`No worker could start here: ${toErrorInfo(error).message}`)
  }
}

/** The run of a direct call is done even when the call was refused, which a person must not take for success. */
function statusOf(run: Run): string {
  const result = run.status === 'done' && run.graph.startsWith('call:') ? (run.output as ToolResult).status : 'ok'
  return result === 'ok' ? run.status : `${run.status} (${result})`
}

/** `capstan runs show`. With `--json`, the run with its `events`. */
export async function showRun(options: Flags & { id: string }): Promise<ExitCode> {
  const { flags } = await locateRun(options, runById(options.id, options))
  return withSession(flags, { files: false }, async ({ runtime, settings }) => {
    const run = await runtime.get(options.id, { user: options.user })
    const events: RunEvent[] = []
    for await (const event of runtime.events(run.id, { user: run.user, follow: false })) events.push(event)
    if (options.json) {
      printJson({ ...run, events })
      return EXIT.done
    }
    const actions = run.actions.flatMap(({ status, summary, spent, note }) => [
      [status, `${summary}${spent?.length ? `  spent ${amounts(spent)}` : ''}`],
      ...(note ? [['', `Note (NOT CHECKED): ${note}`]] : []),
    ])
    const sections = [
      heading(run),
      timeline(events),
      actions.length > 0 && `Actions\n${table(actions, '  ')}`,
      ...run.requests.map((request) => `${describeRequest(request)}\n${nextSteps(request, flagText(settings))}`),
      run.status !== 'done' && run.state && `State\n${safeJson(toJson(run.state, 2))}`,
      retrySteps(run, flagText(settings)),
      run.status === 'done' && `Output\n${typeof run.output === 'string' ? run.output : toJson(run.output, 2)}`,
    ]
    print(sections.filter(Boolean).join('\n\n'))
    return EXIT.done
  })
}

function heading(run: Run): string {
  const retrying = 'retrying' in run ? run.retrying : undefined
  const extras = [
    ['Retrying', retrying && `${retrying.node}, attempt ${retrying.attempt}: ${retrying.error.message}`],
    ['Project', run.project],
    ['Mode', run.mode],
    ['Schedule', run.schedule],
    ['Thread', run.thread],
    ['Unread messages', run.unread],
  ] as const
  return table([
    ['Run', run.id],
    ['Graph', `${run.graph}, version ${run.version}`],
    ['Status', run.status === 'failed' ? `failed: ${run.error.message} [${run.error.code}]` : statusOf(run)],
    [
      'Started',
      `${run.createdAt} (${duration(Date.parse(run.updatedAt) - Date.parse(run.createdAt))} to its last event)`,
    ],
    ['Usage', tokens(run.usage)],
    ...extras.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  ])
}

/** `capstan runs resume`. */
export function resumeRun(options: Flags & { id: string; wait?: boolean }): Promise<ExitCode> {
  return withRun(options, runById(options.id, options), async (session, found, refusal) => {
    if (refusal) throw refusal
    const run = found ?? (await session.runtime.get(options.id, { user: options.user }))
    return (
      await attend(session, run, { after: await lastSeq(session.runtime, run), wait: options.wait, resume: true })
    ).status
  })
}

/** `capstan runs cancel`. */
export function cancelRun(options: Flags & { id: string }): Promise<ExitCode> {
  return withRun(options, runById(options.id, options), async ({ runtime }, found) => {
    const run = await runtime.cancel(options.id, { user: found?.user ?? options.user })
    const waiting = exitCodeOf(run) === EXIT.waiting
    if (options.json) printJson(run)
    else if (run.status === 'cancelled') print(`Run ${run.id} is cancelled.`)
    else
      print(
        waiting
          ? `Run ${run.id} will end as cancelled once its work in flight is settled.`
          : `Run ${run.id} had already ended (${run.status}).`,
      )
    return waiting ? EXIT.waiting : EXIT.done
  })
}

/** `capstan runs prune`. */
export function pruneRuns(options: Flags & { olderThan?: number; keepLast?: number }): Promise<ExitCode> {
  return withSession(options, { files: false }, async ({ runtime }) => {
    const { olderThan = DEFAULT_AGE_MS, keepLast, user } = options
    const gone = await runtime.prune({ olderThanMs: olderThan, keepLast, user })
    if (options.json) printJson(gone)
    else print(`Deleted ${gone.runs} runs and ${gone.events} events older than ${duration(olderThan)}.`)
    return EXIT.done
  })
}
