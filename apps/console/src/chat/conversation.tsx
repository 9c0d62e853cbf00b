import type { Run } from '@capstan/core'
import { ArrowUp, Square } from 'lucide-preact'
import type { RefObject } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { path, post } from '../api/client.ts'
import type { Session } from '../api/session.ts'
import { useRuns } from '../api/use-runs.ts'
import { useKey, useSubmit } from '../api/use-submit.ts'
import { changeKept, type Kept, readKept } from '../ui/kept.ts'
import { Loaded, Problem } from '../ui/states.tsx'
import { Turn } from './turn.tsx'

/** One thread's turns, and the box to add one. */
export function Conversation(props: { chat: NonNullable<Session['chat']>; user: string | undefined; thread: string }) {
  const { chat, thread } = props
  const resource = useRuns({ graph: chat.graph, thread })
  const runs = resource.data?.filter((run) => run.user === props.user).toReversed() ?? []
  const running = runs.find((run) => run.status === 'running')
  const { busy, error, submit } = useSubmit()
  const kept: Kept<string> = { name: `draft.${thread}`, area: 'tab', initial: '' }
  const [draft, showDraft] = useState(() => readKept(kept))
  const [isHeld, setHeld] = useState(false)
  const { keyFor, done } = useKey()
  const box = useRef<HTMLTextAreaElement>(null)
  const { scroller, pin } = useStickToBottom()
  useEffect(() => box.current?.focus(), [])

  function setDraft(text: string) {
    changeKept(kept, () => text)
    showDraft(text)
  }

  function ask(question: string) {
    setHeld(running !== undefined)
    if (question === '' || running) return
    void submit(async () => {
      await post<Run>(
        'runs',
        { graph: chat.graph, input: chat.kind === 'agent' ? question : { question }, thread },
        keyFor(question),
      )
      done()
      if (readKept(kept).trim() === question) setDraft('')
      pin()
      box.current?.focus()
    })
  }

  function send(event: Event) {
    event.preventDefault()
    ask(draft.trim())
  }

  return (
    <>
      <div class="turns" ref={scroller}>
        <div role="log" aria-label="Messages" aria-busy={running !== undefined}>
          {resource.more && (
            <button type="button" class="button more" onClick={resource.more}>
              Show earlier messages
            </button>
          )}
          <Loaded resource={resource}>
            {() =>
              runs.length > 0 ? runs.map((run) => <Turn key={run.id} run={run} />) : <Welcome {...chat} ask={ask} />
            }
          </Loaded>
        </div>
      </div>
      <form class="composer" onSubmit={send}>
        <Problem>{error}</Problem>
        {isHeld && running && (
          <p class="muted small" role="status">
            An answer is still coming. Your message is kept: send it when that ends, or press Stop.
          </p>
        )}
        <div class="row">
          <textarea
            ref={box}
            rows={1}
            aria-label="Message"
            placeholder="Ask a question"
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && send(event)}
          />
          {running ? (
            <button
              key="stop"
              type="button"
              class="button"
              aria-label="Stop"
              onClick={() => submit(() => post(path(['runs', running.id, 'cancel'])))}
            >
              <Square size={13} fill="currentColor" />
            </button>
          ) : (
            <button key="send" type="submit" class="button primary" aria-label="Send" disabled={busy || !draft.trim()}>
              <ArrowUp size={17} />
            </button>
          )}
        </div>
      </form>
    </>
  )
}

function Welcome({ suggestions, ask }: { suggestions: string[]; ask(question: string): void }) {
  return (
    <div class="welcome">
      <img src="icon.svg" alt="" width={48} height={48} />
      <h1>What would you like to know?</h1>
      <p class="muted">Every tool call is shown, and anything that moves money meets your limits first.</p>
      <div class="row wrap">
        {suggestions.map((question) => (
          <button key={question} type="button" class="button" onClick={() => ask(question)}>
            {question}
          </button>
        ))}
      </div>
    </div>
  )
}

/** Keeps the newest text in view as it grows, unless the reader has scrolled up. */
function useStickToBottom(): { scroller: RefObject<HTMLDivElement | null>; pin(): void } {
  const scroller = useRef<HTMLDivElement>(null)
  const pinned = useRef(true)
  useEffect(() => {
    const element = scroller.current as HTMLDivElement
    let [lastTop, lastHeight] = [0, 0]
    element.addEventListener('scroll', () => {
      const atBottom = element.scrollHeight - element.scrollTop - element.clientHeight < 40
      // The view also moves up when its content shrinks, and that is not the reader's doing.
      if (atBottom || (element.scrollTop < lastTop && element.scrollHeight === lastHeight)) pinned.current = atBottom
      lastTop = element.scrollTop
      lastHeight = element.scrollHeight
    })
    element.addEventListener(
      'wheel',
      ({ deltaY }) => Object.assign(pinned, deltaY < 0 && element.scrollTop > 0 && { current: false }),
      { passive: true },
    )
    // What the reader unfolds should stay where it is.
    element.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('summary')) pinned.current = false
    })
    const observer = new ResizeObserver(() => pinned.current && element.scrollTo(0, element.scrollHeight))
    observer.observe(element.firstElementChild as Element)
    return () => observer.disconnect()
  }, [])
  return { scroller, pin: () => Object.assign(pinned, { current: true }) }
}
