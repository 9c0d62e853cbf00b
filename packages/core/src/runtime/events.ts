import type { Place, RunEvent, TimedEntry } from '../journal/event.ts'
import type { ModelReply } from '../model/model.ts'
import { decode } from '../value/codec.ts'
import { type Host, locate } from './host.ts'
import type { EventsOptions } from './runtime.ts'

const PAGE = 500
const POLL_MS = 5000

type Texts = { text: string; thinking: string }

/** A run's stored events, and for one who follows it the text of each model reply as it comes. */
export async function* streamEvents(host: Host, id: string, options: EventsOptions = {}): AsyncGenerator<RunEvent> {
  const { services, supervisor, viewers } = host
  const { store, clock } = services
  const { follow, signal, user } = options
  const key = await locate(host, id, user)
  const withDeltas = follow ?? supervisor.isActive(key)
  const viewer = viewers.follow(key)
  const shown = new Map<number, Texts>()
  let seq = Math.max(0, Math.floor(options.after ?? 0) || 0)

  function* deltas(call: number, { path, parent }: Place, now: Texts): Generator<RunEvent> {
    const before = shown.get(call) ?? { text: '', thinking: '' }
    const latest = { text: now.text, thinking: now.thinking }
    shown.set(call, latest)
    for (const part of ['thinking', 'text'] as const) {
      if (latest[part] === before[part]) continue
      const offset = latest[part].startsWith(before[part]) ? before[part].length : 0
      const where = { path, ...(parent !== undefined && { parent }) }
      yield {
        type: `${part}.delta`,
        call,
        offset,
        text: latest[part].slice(offset),
        ...where,
        at: clock.now(),
        seq,
        runId: id,
      }
    }
  }

  async function* stored(): AsyncGenerator<RunEvent> {
    for (let more = true; more; ) {
      const { start, entries } = await store.read(key, { from: seq, limit: PAGE })
      more = entries.length === PAGE
      for (const [index, text] of entries.entries()) {
        if (signal?.aborted) return
        const entry = decode(text) as TimedEntry
        if (entry.type === 'call.finished' && entry.kind === 'model') {
          const { text: said = '', thinking = '' } =
            entry.result.status === 'ok' ? (entry.result.output as ModelReply) : {}
          if (withDeltas) yield* deltas(entry.call, entry, { text: said, thinking })
          shown.delete(entry.call)
        }
        seq = start + index + 1
        yield { ...entry, seq, runId: id }
      }
    }
  }

  try {
    while (!signal?.aborted) {
      // Whether to stop is decided before reading, so that the last read holds the last event.
      const left = follow === false || supervisor.isClosed() || (!follow && !supervisor.isActive(key))
      if (viewer.takeDirty() || left) {
        const row = left ? undefined : await store.getRun(key)
        yield* stored()
        if (row?.status !== 'running' && row?.status !== 'waiting') return
      }
      const driving = supervisor.driving(key)
      for (const [call, stream] of [...(driving?.streams ?? [])]) {
        if (seq >= stream.after) yield* deltas(call, stream.place, stream)
      }
      await viewer.next(POLL_MS, signal)
    }
  } finally {
    viewer.stop()
  }
}
