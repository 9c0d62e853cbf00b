import {
  CapstanError,
  type RespondOptions,
  type Run,
  type RunRequest,
  type Runtime,
  type Settlement,
} from '@capstan/core'
import { flagText } from '../config/repeat-flags.ts'
import { EXIT, type ExitCode } from '../exit-code.ts'
import { carryOn } from '../follow/carry-on.ts'
import { lastSeq } from '../follow/follow-run.ts'
import { respondOptions } from '../follow/prompt.ts'
import { readAnswer } from '../follow/read-answer.ts'
import type { Flags } from '../program/flags.ts'
import { jsonArgument, objectArgument } from '../program/json-argument.ts'
import { describeRequest, nextSteps } from '../render/request.ts'
import { withSession } from '../session/session.ts'
import { hasOtherStore, runByRequest, withRun } from '../session/with-run.ts'
import { note, print, printJson } from '../terminal/output.ts'
import { safeLine } from '../terminal/safe-text.ts'

type Options = Flags & { id: string }

/** `capstan approvals`: every open request, whatever its kind. */
export async function listRequests(options: Flags): Promise<ExitCode> {
  const { user } = options
  await withSession(options, { files: false }, async ({ runtime, settings }) => {
    const requests = await runtime.requests({ user })
    const entries = requests.map((request) => `${describeRequest(request)}\n${nextSteps(request, flagText(settings))}`)
    if (options.json) printJson(requests)
    else print(entries.join('\n\n') || 'Nothing is waiting for a person.')
  })
  if (await hasOtherStore(options)) {
    const more = await withSession({ ...options, sandbox: true }, { files: false }, ({ runtime }) =>
      runtime.requests({ user }),
    )
    if (more.length > 0) note(`${more.length} waiting in the sandbox: capstan approvals --sandbox`)
  }
  return EXIT.done
}

/** `capstan approve`. */
export function approve(options: Options): Promise<ExitCode> {
  return respond(options, 'Approved', (runtime, how) => runtime.approve(options.id, how))
}

/** `capstan reject`. */
export function reject(options: Options & { reason?: string }): Promise<ExitCode> {
  return respond(options, 'Rejected', (runtime, how) => runtime.reject(options.id, { ...how, reason: options.reason }))
}

/** `capstan amend`. The changes are merged into the request's arguments, and `null` removes one. */
export async function amend(options: Options & { changes: string }): Promise<ExitCode> {
  const changes = await objectArgument(options.changes, 'The amendment')
  return respond(options, 'Amended', (runtime, how, request) => {
    const before = request?.kind === 'approval' ? (request.args as object) : {}
    const merged = Object.entries({ ...before, ...changes }).filter(([key]) => changes[key] !== null)
    return runtime.amend(options.id, Object.fromEntries(merged), how)
  })
}

/** `capstan answer`. */
export function answer(options: Options & { value: string[] }): Promise<ExitCode> {
  return respond(options, 'Answered', (runtime, how, request) => {
    const schema = request?.kind === 'question' ? request.schema : undefined
    return runtime.answer(options.id, readAnswer(options.value.join(' '), schema), how)
  })
}

/** `capstan settle`. */
export function settle(
  options: Options & { outcome: Settlement['status']; reason?: string; output?: string; spent?: string },
): Promise<ExitCode> {
  const { outcome: status, reason, output, spent } = options
  const misplaced =
    (status !== 'done' && output && '--output') ||
    (status === 'not-done' && spent && '--spent') ||
    (status === 'done' && reason && '--reason')
  if (misplaced) throw new CapstanError('USAGE', `${misplaced} does not go with ${status}.`)
  const settlement = {
    status,
    ...(reason && { reason }),
    ...(output && { output: jsonArgument(output, '--output') }),
    ...(spent && { spent: jsonArgument(spent, '--spent') }),
  } as Settlement
  return respond(options, `Settled as ${status}`, (runtime, how) => runtime.settle(options.id, settlement, how))
}

function respond(
  options: Options,
  verb: string,
  send: (runtime: Runtime, how: RespondOptions, request: RunRequest | undefined) => Promise<Run>,
): Promise<ExitCode> {
  return withRun(options, runByRequest(options.id, options), async (session, waiting, refusal) => {
    const { runtime } = session
    const request = waiting?.requests.find(({ id }) => id === options.id)
    if ((verb === 'Approved' || verb === 'Amended') && refusal) throw refusal
    const after = waiting && (await lastSeq(runtime, waiting))
    const run = await send(runtime, respondOptions(request ?? options), request)
    note(
      request
        ? safeLine(`${verb}: ${request.summary}`)
        : `Request ${options.id} was already closed, so nothing has changed.`,
    )
    const outcome = await carryOn(session, run, { after: after ?? (await lastSeq(runtime, run)), refusal })
    // A call that ends as denied is just what a rejection asked for.
    return verb === 'Rejected' && run.graph.startsWith('call:') && outcome.status === EXIT.failed
      ? EXIT.done
      : outcome.status
  })
}
