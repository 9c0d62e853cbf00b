import type { Notice } from '@capstan/core'
import type { Page } from '../pages.ts'
import { amounts, toLines, toMinute } from './rows.ts'

const LATE_MS = 120_000

/** A notice under a title made of its type. One that was held up says when it happened. */
export function describeNotice(notice: Notice): Page {
  const { type, summary, mode, user, at } = notice
  const title = type.replace('.', ' ').replace(/^./, (first) => first.toUpperCase())
  const details = toLines([
    ['Paid', type === 'action.settled' && amounts(notice.spent)],
    ['Received', type === 'action.settled' && amounts(notice.received)],
    ['User', user],
    ['At', Date.now() - at > LATE_MS && toMinute(new Date(at).toISOString())],
  ])
  return { title: mode ? `${title} (${mode})` : title, body: `${summary.replace(/\s+/g, ' ')}\n${details}` }
}
