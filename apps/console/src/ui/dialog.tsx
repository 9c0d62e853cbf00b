import { X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useSubmit } from '../api/use-submit.ts'
import { Problem } from './states.tsx'

/** A box over the page, open for as long as it is drawn. Escape closes it, and the focus goes back. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    element.current?.showModal()
    element.current?.querySelector<HTMLElement>('input, select, textarea')?.focus()
    return () => void setTimeout(() => (opener?.isConnected ? opener : document.querySelector('main'))?.focus())
  }, [])
  return (
    <dialog ref={element} class="card" aria-label={title} onClose={onClose}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <button type="button" class="icon-button" aria-label="Close this box" onClick={onClose}>
          <X size={17} />
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  )
}

/** Asks before something that cannot be undone. With Enter alone, nothing is done. */
export function Confirm(props: { verb: string; act(): Promise<unknown>; onBack(): void; children: ComponentChildren }) {
  const { busy, error, submit } = useSubmit()
  return (
    <>
      {props.children}
      <Problem>{error}</Problem>
      <footer class="row wrap">
        <button type="button" class="button danger" aria-disabled={busy} onClick={() => submit(props.act)}>
          {props.verb}
        </button>
        <button type="button" class="button" onClick={props.onBack}>
          Go back
        </button>
      </footer>
    </>
  )
}
