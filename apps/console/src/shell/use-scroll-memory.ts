import type { RefObject } from 'preact'
import { useLayoutEffect } from 'preact/hooks'

const PATIENCE_MS = 10_000
const tops = new Map<string, number>()

/** Starts each new place at its top, and puts the page back where it was on Back or Forward. */
export function useScrollMemory(scroller: RefObject<HTMLElement | null>, address: string | undefined): void {
  useLayoutEffect(() => {
    const element = scroller.current
    if (!element) return
    const visit: string = history.state?.visit ?? crypto.randomUUID()
    history.replaceState({ visit }, '')
    const wanted = tops.get(visit) ?? 0
    const gone = new AbortController()
    const { signal } = gone

    // The page is short until its data has come, so the old position is tried as it grows.
    let isRestoring = true
    const observer = new MutationObserver(restore)
    function stop() {
      isRestoring = false
      observer.disconnect()
    }
    function restore() {
      element?.scrollTo(0, wanted)
      if ((element?.scrollTop ?? 0) >= wanted - 1) stop()
    }
    observer.observe(element, { childList: true, subtree: true })
    restore()
    const timer = setTimeout(stop, PATIENCE_MS)

    const remember = () => !isRestoring && history.state?.visit === visit && tops.set(visit, element.scrollTop)
    for (const type of ['scroll', 'click']) element.addEventListener(type, remember, { signal })
    return () => {
      gone.abort()
      stop()
      clearTimeout(timer)
    }
  }, [address])
}
