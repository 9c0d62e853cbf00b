import type { Notice } from '@capstan/core'
import { TriangleAlert } from 'lucide-preact'
import { useEffect } from 'preact/hooks'
import { useNow } from '../ui/clock.ts'
import { moment } from '../ui/format.ts'
import { readKept, useKept } from '../ui/kept.ts'
import { runHref } from '../ui/location.ts'
import { noticeText } from './notice-text.ts'
import { collectUnseen, markSeen, SEEN, subjectOf, UNSEEN } from './unseen.ts'

/** The time that the view in front has to show the same news first. */
const GRACE_MS = 2500

/** The latest trouble that has not been seen, over every view, until it is dismissed. It moves nothing on the page. */
export function Toast({ notices = [] }: { notices: readonly Notice[] | undefined }) {
  useEffect(() => collectUnseen(notices, readKept(SEEN)), [notices.at(-1)?.id])
  const now = useNow()
  const unseen = useKept(UNSEEN).filter(({ at }) => now - at > GRACE_MS)
  const notice = unseen.at(-1)
  if (!notice) return null
  const { title, detail } = noticeText(notice)
  const dismiss = () => markSeen([subjectOf(notice)])

  return (
    <div class="card toast" role="alert" aria-label="Notice">
      <p class="row">
        <TriangleAlert size={16} />
        <strong class="grow">{title}</strong>
        <small>{moment(notice.at)}</small>
      </p>
      <p class="detail">{detail}</p>
      <footer class="row wrap">
        <button type="button" class="button slim" onClick={dismiss}>
          Dismiss
        </button>
        {unseen.length > 1 && (
          <button type="button" class="button slim" onClick={() => markSeen(unseen.map(subjectOf))}>
            Dismiss all {unseen.length}
          </button>
        )}
        {'runId' in notice && (
          <a href={runHref(notice.runId, notice.user)} onClick={dismiss}>
            Open the run
          </a>
        )}
      </footer>
    </div>
  )
}
