import type { ComponentChildren } from 'preact'
import { useNow } from './clock.ts'
import { moment, roughly } from './format.ts'

/** A gain or a loss, told by its sign as well as its colour. */
export function Gain({ text }: { text: string }) {
  return <span class={text.startsWith('+') ? 'up' : text.startsWith('−') ? 'down' : undefined}>{text}</span>
}

/** One headline figure. */
export function Figure(props: { label: string; note?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="card kpi" aria-label={props.label}>
      <small>{props.label}</small>
      <p class="figure">{props.children}</p>
      <small>{props.note}</small>
    </section>
  )
}

/** How long ago a moment was, or how soon it comes. */
export function Relative({ time }: { time: string | number }) {
  const ms = useNow() - new Date(time).getTime()
  return <span title={moment(time)}>{ms < -1000 ? `in ${roughly(-ms)}` : `${roughly(ms)} ago`}</span>
}

/** A titled card that holds a list. */
export function Panel(props: { title: string; aside?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="card list panel" aria-label={props.title}>
      <header class="row">
        <h2 class="grow">{props.title}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  )
}
