import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { redact } from '../errors/secrets.ts'
import type { TimedEntry } from '../journal/event.ts'
import { amendRun, type Change } from '../journal/journal.ts'
import { isName, requestKey } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import type { ActionState, RunState } from '../journal/state.ts'
import { toRun } from '../journal/view.ts'
import { settling } from '../ledger/accounting.ts'
import { findStranded } from '../ledger/stranded.ts'
import type { Settlement } from '../money/action.ts'
import { refuseSealed } from '../store/seal.ts'
import type { Resolution, RunRequest } from '../tool/request.ts'
import { validate } from '../tool/validate.ts'
import { decode, encode } from '../value/codec.ts'
import { copyValue } from '../value/copy.ts'
import { checkAmendment } from './amendment.ts'
import type { Host } from './host.ts'
import { barError } from './ownership.ts'
import type { RespondOptions } from './runtime.ts'
import { settleStranded, toEnding } from './settlement.ts'

/** What a person says to a request. */
export type Response =
  | { status: 'approved' }
  | { status: 'rejected'; reason?: string }
  | { status: 'amended'; args: unknown }
  | { status: 'answered'; value: unknown }
  | { status: 'settled'; outcome: Settlement }

/** What a request's id leads to. */
interface Pointer {
  run: string
  user?: string
  kind: RunRequest['kind']
}

const FITS: Record<RunRequest['kind'], { responses: string[]; hint: string }> = {
  approval: { responses: ['approved', 'rejected', 'amended'], hint: 'It is an approval: approve or reject it.' },
  question: { responses: ['answered', 'rejected'], hint: 'It is a question: answer it.' },
  'unknown-outcome': { responses: ['settled'], hint: 'It is an unknown outcome: check the venue, then settle it.' },
}

/** Closes a request for exactly one caller, whatever the number of processes, and goes on with its run. */
export async function respond(host: Host, id: string, response: Response, options: RespondOptions = {}): Promise<Run> {
  const { services, supervisor } = host
  const { store } = services
  const known = ['user', 'by', 'wait', ...(response.status === 'rejected' ? ['reason'] : [])]
  checkOptions(options, known, { of: 'a response to a request' })
  const { user, by = user, wait = true } = options
  const [first] = isName(id) ? (await store.read(requestKey(id), { limit: 1 })).entries : []
  const stranded = first === undefined && isName(id) ? await findStranded(store, id) : undefined
  const pointer: Pointer | undefined =
    first === undefined ? stranded && { ...stranded.request, run: stranded.run } : (decode(first) as Pointer)
  if (!pointer || (user !== undefined && pointer.user !== user)) {
    throw new CapstanError('REQUEST_NOT_FOUND', `There is no request "${String(id).slice(0, 200)}".`, {
      hint: 'List the open requests, and check the store.',
    })
  }
  const { responses, hint } = FITS[pointer.kind]
  if (!responses.includes(response.status)) {
    throw new CapstanError('WRONG_REQUEST_KIND', `Request ${id} cannot be ${response.status}.`, { hint })
  }
  if (stranded && response.status === 'settled') return toRun(await settleStranded(host, stranded, response.outcome))

  const state = await supervisor.load(pointer.run)
  await refuseSealed(store)
  const letsItGoOn = response.status !== 'rejected' && response.status !== 'settled'
  if (letsItGoOn && !host.ownership.isOurs(state.header)) throw barError(state.header, 'other-project')
  if (letsItGoOn && state.header.held) throw barError(state.header, 'held')
  const wrote = await amendRun(store, state, async () => {
    const request = state.requests.get(id)?.request
    return request && closing(host, state, request, response, { by, now: await services.now() })
  })
  if (!wrote) await refuseReversal(host, id, response)
  if (!wrote && state.phase !== 'running') return toRun(state)
  if (wrote) await supervisor.handOff(state)
  const goOn = async (): Promise<RunState> => {
    if (state.phase === 'halted' && !host.dispatches) await supervisor.advance(state.key)
    return supervisor.rest(state.key)
  }
  if (wait) return toRun(await goOn())
  if (!host.dispatches) supervisor.detach(state.key, goOn)
  return toRun(state)
}

/** A repeat does nothing, but one who rejects what was approved must not be left thinking that it is stopped. */
async function refuseReversal({ services }: Host, id: string, response: Response): Promise<void> {
  const [text] = (await services.store.read(requestKey(id), { from: 1 })).entries
  const earlier = text === undefined ? undefined : (decode(text) as string)
  if (earlier === undefined || earlier === 'expired' || (earlier === label(response) && earlier !== 'amended')) return
  throw new CapstanError('REQUEST_CLOSED', `Request ${id} was already ${earlier}.`, {
    hint: 'Look at its run to see what followed.',
  })
}

const label = (response: Response): string =>
  response.status === 'settled' ? `settled as ${response.outcome?.status}` : response.status

async function closing(
  host: Host,
  state: RunState,
  request: RunRequest,
  response: Response,
  { by, now }: { by: string | undefined; now: number },
): Promise<Change> {
  const { id } = request
  const expired = request.kind === 'approval' && now > Date.parse(request.expiresAt)
  const who = by === undefined ? {} : { by: String(by) }
  let resolution: Resolution
  let settled: Change | undefined
  if (expired) resolution = { status: 'expired' }
  else if (response.status === 'approved') resolution = { status: 'approved', ...who }
  else if (response.status === 'rejected') {
    resolution = { status: 'rejected', ...who, ...(response.reason && { reason: redact(String(response.reason)) }) }
  } else if (response.status === 'amended') {
    resolution = { status: 'amended', ...who, args: await checkAmendment(host, state, request, response.args) }
  } else if (response.status === 'answered') {
    resolution = { status: 'answered', ...who, value: await checkAnswer(request, response.value) }
  } else {
    const action = state.actions.get((request as { key: string }).key) as ActionState
    settled = settling(state, action, await toEnding(host, state, action, response.outcome), now)
    resolution = { status: 'settled', ...who }
  }
  const path = state.requests.get(id)?.call.path ?? ''
  const closed: TimedEntry = { type: 'request.closed', id, resolution, path, at: now }
  const mark = { journal: requestKey(id), entries: [encode(expired ? 'expired' : label(response))] }
  return { entries: [closed, ...(settled?.entries ?? [])], appends: [mark, ...(settled?.appends ?? [])], sync: true }
}

async function checkAnswer(request: RunRequest, given: unknown): Promise<unknown> {
  const value = copyValue(given, 'The answer')
  const schema = request.kind === 'question' ? request.schema : undefined
  const checked = schema ? await validate(schema, value) : undefined
  if (checked ? checked.ok : value !== undefined) return value
  const problem = checked?.ok === false ? checked.message : 'It is missing.'
  throw new CapstanError('INVALID_ANSWER', `The answer to ${request.id} was refused. ${problem}`, {
    hint: 'The question is still open.',
  })
}
