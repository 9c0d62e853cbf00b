import { type Run, type RunRequest, type ToolResult, toJson } from '@capstan/core'
import { type Answer, APP_NAME } from '../app/app-graph.ts'
import { flagText, shellWord } from '../config/repeat-flags.ts'
import type { Settings } from '../config/settings.ts'
import { EXIT, type ExitCode, exitCodeOfError } from '../exit-code.ts'
import { describeResult } from '../render/call.ts'
import { describeRequest, nextSteps } from '../render/request.ts'
import { retrySteps } from '../render/retry-steps.ts'
import { amounts, tokens } from '../render/units.ts'
import { complain, note, print, printJson } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'
import type { Progress } from './progress.ts'

const MAX_ACTIONS = 50

/** The exit status for a run as it stands. */
export function exitCodeOf({ status }: Run): ExitCode {
  return status === 'done' ? EXIT.done : status === 'waiting' || status === 'running' ? EXIT.waiting : EXIT.failed
}

/** Says how a run stands: its output, what became of its actions, and what to do next. `prompted` requests have been shown. */
export function concludeRun(run: Run, settings: Settings, progress: Progress, prompted: boolean): ExitCode {
  const { json } = settings.flags
  const flags = flagText(settings)
  if (json) printJson(run)
  else if (run.status === 'done') {
    const output = run.graph === APP_NAME ? (run.output as Answer).answer : run.output
    progress.finish(typeof output === 'string' ? output : toJson(output, 2))
  }
  progress.endLine()
  // The record of what moved never depends on a model's account of it.
  const actions = run.actions.filter(({ status }) => status !== 'waiting')
  const earlier = actions.length - MAX_ACTIONS
  if (earlier > 0) note(`${earlier} earlier actions are in: capstan runs show ${shellWord(run.id)}${flags}`, 'bold')
  for (const { status, summary, error, spent } of actions.slice(-MAX_ACTIONS)) {
    const cost = spent?.length ? `, spending ${amounts(spent)}` : ''
    note(safeLine(`Action ${status}${cost}: ${summary}${error ? ` (${error.message})` : ''}`), 'bold')
  }
  if (run.status === 'done' && actions.some(({ bracket }) => bracket)) {
    note(`A bracket needs a worker for as long as it is open: capstan worker${flags}`, 'yellow')
  }
  if (run.status === 'done' && run.graph === APP_NAME) {
    const { via, tool } = run.output as Answer
    note(
      via === 'tool'
        ? `Answered directly${tool ? ` by ${tool}` : ''}, with no model.`
        : `Answered by the agent (${tokens(run.usage)}).`,
    )
  } else if (run.status === 'failed') {
    complain(run.error)
    const steps = run.graph !== APP_NAME && retrySteps(run, flags)
    if (steps) note(steps)
  } else if (run.status === 'cancelled') {
    note('Cancelled.')
  } else if (run.status !== 'done') {
    for (const request of run.requests) showRequest(request, settings, prompted)
    const until = run.status === 'waiting' && run.wakeAt ? ` until ${run.wakeAt}` : ''
    if (run.requests.length === 0)
      note(`Run ${run.id} is ${run.status}${until}. To go on: capstan worker${flags}`, 'yellow')
  }
  // The command's own graph reads the model flags and the MCP file only once it needs them.
  return run.status === 'failed' && run.graph === APP_NAME ? exitCodeOfError(run.error) : exitCodeOf(run)
}

/** Says how a direct call ended. */
export function concludeCall(result: ToolResult, settings: Settings, prompted = false): ExitCode {
  const { json } = settings.flags
  if (json) printJson(result)
  if (result.status === 'ok') {
    if (!json) print(typeof result.output === 'string' ? result.output : toJson(result.output, 2))
    return EXIT.done
  }
  const request = 'request' in result ? result.request : undefined
  if (request) showRequest(request, settings, prompted)
  else if (result.status === 'error') complain(result.error)
  else note(describeResult(result, 4000), 'red')
  return request ? EXIT.waiting : EXIT.failed
}

function showRequest(request: RunRequest, settings: Settings, prompted: boolean): void {
  const say = settings.flags.json ? note : print
  if (!prompted || request.kind === 'unknown-outcome') say(describeRequest(request))
  say(nextSteps(request, flagText(settings)))
}
