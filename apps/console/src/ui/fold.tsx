import { ChevronRight } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'

/** A line that unfolds. What is inside is drawn only while it is open. */
export function Fold(props: {
  summary: ComponentChildren
  class?: string
  open?: boolean
  children: ComponentChildren
}) {
  const [open, setOpen] = useState(props.open ?? false)
  return (
    <details class={`fold ${props.class ?? ''}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight size={14} class="chevron" />
        {props.summary}
      </summary>
      {open && <div class="unfolded">{props.children}</div>}
    </details>
  )
}
