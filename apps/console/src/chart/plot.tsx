import type { ComponentChildren } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Problem } from '../ui/states.tsx'

/** Draws into an element, and returns a function that removes the drawing. */
type Draw = (element: HTMLElement) => () => void

/** A place for a chart. `load` fetches the code that draws it; it is drawn again when `load` or the theme changes. */
export function Plot({ load, label }: { load(): Promise<Draw>; label: string }) {
  const element = useRef<HTMLDivElement>(null)
  const [failed, setFailed] = useState(false)

  useEffect(() => {
    const gone = new AbortController()
    let remove: (() => void) | undefined
    const redraw = () =>
      load()
        .then((draw) => {
          if (gone.signal.aborted || !element.current) return
          remove?.()
          remove = draw(element.current)
        })
        .catch(() => setFailed(true))
    void redraw()
    addEventListener('themechange', redraw, { signal: gone.signal })
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw, { signal: gone.signal })
    return () => {
      gone.abort()
      remove?.()
    }
  }, [load])

  return (
    <>
      {failed && <Problem>The chart could not be drawn. Reload the page to try again.</Problem>}
      <div ref={element} class="plot" role="img" aria-label={label} />
    </>
  )
}

/** A chart's caption, with the credit that its library's licence asks for. */
export function Credit({ children }: { children: ComponentChildren }) {
  return (
    <figcaption class="row wrap">
      <span class="grow">{children}</span>
      <a href="https://www.tradingview.com/" target="_blank" rel="noreferrer">
        Lightweight Charts™ © TradingView, Inc.
      </a>
    </figcaption>
  )
}
