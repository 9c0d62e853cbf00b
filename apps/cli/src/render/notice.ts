import type { Notice } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'
import { instant } from './units.ts'

/** A notice on one line, with the ids that a command would need. */
export function describeNotice(notice: Notice, maxSummaryChars?: number): string {
  const { at, type, mode, user } = notice
  const summary = safeLine(notice.summary, maxSummaryChars)
  const run = 'runId' in notice && !summary.includes(notice.runId) && `run ${notice.runId}`
  const request = notice.type === 'request.opened' && `request ${notice.requestId}`
  const about = [mode, user && `user ${user}`, request || run].filter(Boolean).join(', ')
  return safeLine(`${instant(at)} ${type}: ${summary}${about && ` [${about}]`}`)
}
