import type { Notice } from '@capstan/core'
import type { RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { changeKept, type Kept } from '../ui/kept.ts'

/** Notices of trouble that nobody has seen in this browser. They outlast a reload, and the server's latest page. */
export const UNSEEN: Kept<Notice[]> = { name: 'unseen', area: 'site', initial: [] }
/** The subjects of those that have been seen. */
export const SEEN: Kept<string[]> = { name: 'seen', area: 'site', initial: [] }

const MAX_UNSEEN = 100
const MAX_SEEN = 500

/** Whether something did not go as its owner would expect. */
export function isTrouble(notice: Notice): boolean {
  if (notice.type === 'action.settled') return notice.status !== 'done' && !notice.summary.includes('(Rejected by ')
  if (notice.type === 'request.opened') return notice.kind === 'unknown-outcome'
  return !/^(request|trading)\./.test(notice.type)
}

/** The subject of a run's failure. The same run may fail again after a retry. */
export const failureOf = (runId: string, at: number): string => `${runId} ${at}`

/** What a notice is about. Seeing that thing anywhere counts as seeing the notice. */
export function subjectOf(notice: Notice): string {
  if (notice.type === 'action.settled') return notice.key
  if (notice.type === 'request.opened') return notice.requestId
  return notice.type === 'run.failed' || notice.type === 'run.halted' ? failureOf(notice.runId, notice.at) : notice.id
}

export function markSeen(subjects: readonly string[]): void {
  changeKept(SEEN, (seen) => [...new Set([...seen, ...subjects])].slice(-MAX_SEEN))
  changeKept(UNSEEN, (unseen) => unseen.filter((notice) => !subjects.includes(subjectOf(notice))))
}

export function collectUnseen(notices: readonly Notice[], seen: readonly string[]): void {
  changeKept(UNSEEN, (unseen) => {
    const known = new Set([...seen, ...unseen.map(subjectOf)])
    const fresh = notices.filter((notice) => isTrouble(notice) && !known.has(subjectOf(notice)))
    return fresh.length === 0 ? unseen : [...unseen, ...fresh].slice(-MAX_UNSEEN)
  })
}

/** A ref for the element that shows a subject. It is marked as seen once that is on screen, in the tab in front. */
export function useSeen<Shown extends Element>(subject: string | undefined): RefObject<Shown | null> {
  const element = useRef<Shown>(null)
  useEffect(() => {
    if (subject === undefined || !element.current) return
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && !document.hidden && markSeen([subject]),
      { threshold: 0.5 },
    )
    observer.observe(element.current)
    return () => observer.disconnect()
  }, [subject])
  return element
}
