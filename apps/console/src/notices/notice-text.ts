import type { Notice } from '@capstan/core'
import { forReading } from '../ui/format.ts'

const NEEDS = { approval: 'Approval needed', question: 'Question', 'unknown-outcome': 'Outcome unknown' }
const ACTIONS: Record<string, string> = { 'not-done': 'Not sent', denied: 'Not sent', failed: 'An action failed' }
const TITLES: Record<string, string> = {
  'message.dropped': 'A message was dropped',
  'run.overdue': 'A run is overdue',
  'trading.frozen': 'Trading was frozen',
  'trading.unfrozen': 'Trading was unfrozen',
  'position.partial': 'A position is incomplete',
  'position.shrunk': 'A position shrank',
  'schedule.skipped': 'A firing was skipped',
}

/** A notice as a headline and its detail, without the ids that a link makes needless. */
export function noticeText(notice: Notice): { title: string; detail: string } {
  const summary = forReading(notice.summary)
  const detail = summary.replace(/^[^:]*(: |$)/, '')
  switch (notice.type) {
    case 'request.opened':
      return { title: NEEDS[notice.kind], detail }
    case 'action.settled': {
      if (detail.includes('(Rejected by ')) return { title: 'Rejected', detail }
      if (detail.endsWith('the time to approve and send it ran out.)'))
        return { title: 'Expired, and not sent', detail }
      return { title: ACTIONS[notice.status] ?? (summary.startsWith('Action open') ? 'Resting' : 'Done'), detail }
    }
    case 'run.failed':
    case 'run.halted':
      return {
        title: `${notice.graph} ${notice.type === 'run.failed' ? 'failed' : 'cannot go on'}`,
        detail: notice.error.message,
      }
    default:
      return { title: TITLES[notice.type] ?? 'Notice', detail: summary }
  }
}
