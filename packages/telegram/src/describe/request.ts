import { type ApprovalRequest, type RunRequest, type Scope, toJson } from '@capstan/core'
import type { Page } from '../pages.ts'
import { amounts, type Row, toLines, toMinute } from './rows.ts'

const MODES = { live: 'LIVE, real money', paper: 'paper', sandbox: 'sandbox' }

/** All that a person must see to decide on a request. */
export function describeRequest(request: RunRequest): Page {
  const { id, summary } = request
  const whose: Row[] = [
    ['User', request.user],
    ['Run', request.runId],
    ['Request', id],
  ]
  if (request.kind === 'question') {
    const shape = request.schema && toJson({ ...request.schema, $schema: undefined })
    return {
      title: 'Question: reply to this message',
      body: toLines([['Asks', summary], ['Answer must fit', shape], ...whose]),
    }
  }
  if (request.kind === 'approval')
    return { title: 'Approval needed', body: toLines([...approvalRows(request), ...whose]) }
  const rows: Row[] = [
    ['Action', summary],
    ['Where', placeOf(request.scope)],
    ['May have spent', amounts(request.spend)],
    ['Why', request.reason],
    ['Next', `Do not send it again. Check at the venue, then use the console or: capstan settle ${id}`],
  ]
  return { title: 'Outcome unknown', body: toLines([...rows, ...whose]) }
}

function approvalRows(request: ApprovalRequest): Row[] {
  const { actions, scope } = request
  const batch = actions.length > 1 ? actions : []
  const isEstimate = actions.some((action) => action.receiveIsEstimate)
  return [
    ['Action', request.summary],
    ...batch.map(({ summary, scope }, at): Row => [`Step ${at + 1}`, `${summary} [${placeOf(scope)}]`]),
    ['Where', batch.length === 0 && scope && placeOf(scope)],
    ['Call', actions.length === 0 && `${request.tool} ${toJson(request.args)}`],
    ['Spends at most', amounts(request.spend)],
    [isEstimate ? 'Gets (estimate)' : 'Gets at least', amounts(actions.flatMap((action) => action.receive ?? []))],
    ['Recipient', request.recipient],
    ['Why', request.reason],
    ['Note (NOT CHECKED)', request.note],
    ['Expires', toMinute(request.expiresAt)],
  ]
}

const placeOf = ({ venue, account, mode }: Scope): string => `${venue ?? account} (${MODES[mode]})`
