import { type RunRequest, toJson } from '@capstan/core'
import { safeJson, safeQuote } from '../terminal/safe-text.ts'
import { table } from './table.ts'
import { amounts, duration } from './units.ts'

const MODES = { live: 'LIVE (real money)', paper: 'paper (no real money)', sandbox: 'sandbox (simulated)' }
const TITLES = { approval: 'Approval needed', question: 'Question', 'unknown-outcome': 'OUTCOME UNKNOWN' }

/** All that a person must see to decide on a request. Nothing is shortened. */
export function describeRequest(request: RunRequest, now = Date.now()): string {
  const rows: [string, string | undefined][] = []
  if (request.kind === 'question') {
    rows.push(['Answer must fit', request.schema && toJson({ ...request.schema, $schema: undefined })])
  } else {
    const { scope, spend } = request
    const actions = request.kind === 'approval' ? request.actions : []
    if (actions.length > 1) {
      for (const [at, { summary, scope }] of actions.entries()) {
        rows.push([`${at + 1}.`, `${summary} [${scope.venue ?? scope.account}, ${MODES[scope.mode]}]`])
      }
    } else {
      rows.push(['Venue', scope?.venue], ['Mode', scope && MODES[scope.mode]], ['Account', scope?.account])
    }
    // Without a plan the arguments are all there is to judge, so invisible characters are spelt out.
    if (actions.length === 0) rows.push(['Call', `${request.tool} ${exactly(request.args)}`])
    rows.push(['Spends at most', amounts(spend)])
    const isEstimate = actions.some((action) => action.receiveIsEstimate)
    const gets = amounts(actions.flatMap((action) => action.receive ?? []))
    rows.push([isEstimate ? 'Gets (estimate)' : 'Gets at least', gets])
    if (request.kind === 'approval') rows.push(['Recipient', request.recipient])
    rows.push(['Why', request.reason])
    if (request.kind === 'approval') {
      rows.push(['Note (NOT CHECKED)', request.note])
      const left = Date.parse(request.expiresAt) - now
      rows.push(['Expires', left > 0 ? `in ${duration(left)}` : 'it has expired'])
    }
  }
  rows.push(['User', request.user])
  const shown = rows.filter((row): row is [string, string] => Boolean(row[1]))
  // Joined by a space, a command's second line could pass for a part of a comment on its first.
  const summary = safeQuote(request.summary.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'))
  return [`${TITLES[request.kind]} [${request.id}]: ${summary}`, table(shown, '  ')].join('\n').trim()
}

function exactly(args: unknown): string {
  return safeJson(toJson(args)).replace(/ (?= )/g, '\\u0020')
}

/** The commands that respond to a request. `flags` are those that select the same store and settings. */
export function nextSteps({ id, kind }: RunRequest, flags: string): string {
  const commands = {
    approval: [`approve ${id}`, `reject ${id}`],
    question: [`answer ${id} VALUE`],
    'unknown-outcome': [`settle ${id} done|failed|not-done`],
  }[kind]
  const lead = kind === 'unknown-outcome' ? 'Do not send it again. Check at the venue, then run' : 'Run'
  return `${lead}: ${commands.map((command) => `capstan ${command}${flags}`).join('  or  ')}`
}
