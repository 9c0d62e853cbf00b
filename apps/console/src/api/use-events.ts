import type { Run, RunEvent } from '@capstan/core'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { useEffect, useRef, useState } from 'preact/hooks'
import { path, send } from './client.ts'
import { refresh } from './use-resource.ts'

const REDRAW_MS = 40
const RECONNECT_MS = 1000
/** Of a run that has gone on for months, only the end is read. */
const LAST_EVENTS = 2000
const CHANGES_THE_RUN = /^run\.(waiting|resumed|completed|failed|halted|cancelled)$/

/**
 * A run's events so far. Browsers allow six connections to a host, so a stream stays open only while the run is
 * running; otherwise the new events are fetched when the run changes, and are `behind` it until they come. Give the
 * component a `key` for each run.
 */
export function useEvents(run: Run): { events: readonly RunEvent[]; failed: boolean; behind: boolean } {
  const received = useRef<RunEvent[]>([])
  const [events, setEvents] = useState<readonly RunEvent[]>([])
  const [failed, setFailed] = useState(false)
  const [readUpTo, setReadUpTo] = useState<string>()
  const follow = run.status === 'running'
  const version = follow ? '' : `${run.status} ${run.updatedAt}`

  useEffect(() => {
    const stop = new AbortController()
    let redraw: ReturnType<typeof setTimeout> | undefined
    const show = () => {
      redraw = undefined
      setEvents([...received.current])
    }

    async function read(): Promise<void> {
      const query = { after: received.current.at(-1)?.seq, last: LAST_EVENTS, follow: `${follow}`, user: run.user }
      const { body } = await send(path(['runs', run.id, 'events'], query), { signal: stop.signal })
      setFailed(false)
      const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader()
      for (let next = await reader?.read(); next?.value && !stop.signal.aborted; next = await reader?.read()) {
        const event: RunEvent = JSON.parse(next.value.data)
        received.current.push(event)
        if (!redraw) redraw = setTimeout(show, REDRAW_MS)
        if (follow && CHANGES_THE_RUN.test(event.type)) refresh(/^runs/)
      }
    }

    void (async () => {
      while (!stop.signal.aborted) {
        try {
          await read()
          if (!follow && !stop.signal.aborted) {
            show()
            return setReadUpTo(version)
          }
        } catch {
          if (!stop.signal.aborted) setFailed(true)
        }
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
      }
    })()
    return () => stop.abort()
  }, [run.id, run.user, follow, version])

  return { events, failed, behind: follow ? events.length === 0 : readUpTo !== version }
}
