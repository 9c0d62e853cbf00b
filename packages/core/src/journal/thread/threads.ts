import type { Message } from '../../model/model.ts'
import type { Append, Store } from '../../store/store.ts'
import { decode, encode } from '../../value/codec.ts'
import { loadRun } from '../journal.ts'
import { threadKey } from '../names.ts'
import type { RunState } from '../state.ts'
import { speakersOf, summaryOf, turnOf } from './conversation.ts'
import type { Summary } from './summary.ts'

// Messages are stored once, in the journal of the run that made them. A thread's journal says how much of which run
// to show, and takes the messages themselves only when that run is pruned.
type ThreadEntry =
  { run: string; at: number; length: number } | ({ run: string; at: number } & Turn) | { cleared: true }

interface Turn {
  messages: Message[]
  summary?: Summary
  speakers?: [place: number, agent: string][]
}

/** The agent that was asked each question. */
const speakers = new WeakMap<Message, string>()

interface Folded {
  length: number
  turns: Map<string, readonly Message[]>
  messages: Message[]
  /** By the turn that made each, oldest first. */
  summaries: Map<string, Summary>
}

const MAX_SUMMARIES = 4
const MAX_CACHED_THREADS = 64
const turnId = ({ run, at }: { run: string; at: number }): string => `${at} ${run}`

/** Reads and keeps threads. */
export interface Threads {
  /** The messages of a thread, as of its first `length` entries (default: all), and that length. */
  read(
    key: string,
    length?: number,
  ): Promise<{ messages: Message[]; length: number; summaries: Summary[]; speakers: WeakMap<Message, string> }>
  length(key: string): Promise<number>
  names(user: string | undefined): Promise<string[]>
  clear(key: string): Promise<void>
  /** What keeps a run's messages in its thread when the run is deleted. */
  keep(state: RunState): Promise<Append[]>
}

export function createThreads(store: Store): Threads {
  const cache = new Map<string, Folded>()

  /** Brings a thread up to date, and lends it to `use`. It is out of the cache meanwhile, so nobody sees it half done. */
  async function withThread<Result>(key: string, length: number, use: (thread: Folded) => Result): Promise<Result> {
    const cached = cache.get(key)
    const thread =
      cached && cached.length <= length ? cached : { length: 0, turns: new Map(), messages: [], summaries: new Map() }
    cache.delete(key)
    await advance(store, key, thread, length)
    cache.set(key, thread)
    if (cache.size > MAX_CACHED_THREADS) cache.delete(cache.keys().next().value as string)
    return use(thread)
  }

  return {
    read: (key, length = Infinity) =>
      withThread(key, length, (thread) => ({
        messages: thread.messages.slice(),
        length: thread.length,
        speakers,
        summaries: [...thread.summaries.values()],
      })),
    length: (key) => withThread(key, Infinity, (thread) => thread.length),
    async names(user) {
      const prefix = threadKey('', user)
      const names: string[] = []
      for (const key of await store.journals(prefix)) {
        const { entries } = await store.read(key, { limit: 2 })
        if (entries.some((text) => 'run' in (decode(text) as ThreadEntry))) names.push(key.slice(prefix.length))
      }
      return names
    },
    async clear(key) {
      for (;;) {
        const { start, entries } = await store.read(key)
        if (entries.length === 0) return
        const at = start + entries.length
        const appends = [{ journal: key, at, entries: [encode({ cleared: true })] }]
        if ((await store.commit({ appends, trim: { journal: key, before: at } })) === 'ok') return
      }
    },
    async keep(state) {
      const { thread, user, at } = state.header
      if (!thread) return []
      const journal = threadKey(thread.name, user)
      return withThread(journal, Infinity, ({ turns, length }) => {
        const messages = turns.get(turnId({ run: state.key, at }))
        const turn = { run: state.key, at, messages, summary: summaryOf(state), speakers: speakersOf(state) }
        return messages ? [{ journal, at: length, entries: [encode(turn)] }] : []
      })
    },
  }
}

async function advance(store: Store, key: string, thread: Folded, length: number): Promise<void> {
  const page = await store.read(key, { from: thread.length })
  const entries = page.entries.map((text) => decode(text) as ThreadEntry)
  const kept = new Map(entries.flatMap((entry) => ('messages' in entry ? [[turnId(entry), entry] as const] : [])))
  const visible = entries.slice(0, Math.max(0, length - page.start))
  const latest = new Map(visible.flatMap((entry) => ('length' in entry ? [[turnId(entry), entry] as const] : [])))
  let reordered = false
  for (const entry of visible) {
    if ('cleared' in entry) {
      thread.turns.clear()
      thread.summaries.clear()
      reordered = true
    } else if ('length' in entry && latest.get(turnId(entry)) === entry) {
      const id = turnId(entry)
      const state = kept.has(id) ? undefined : await loadRun(store, entry.run, entry.length)
      const turn = kept.get(id) ?? (state ? toTurn(state) : await keptSince(store, key, id, page.start))
      const { messages, summary } = turn
      for (const [place, agent] of turn.speakers ?? [[0, '']]) if (messages[place]) speakers.set(messages[place], agent)
      if (summary) thread.summaries.set(id, summary)
      if (thread.summaries.size > MAX_SUMMARIES) thread.summaries.delete(thread.summaries.keys().next().value as string)
      // A turn that was waiting moves to the end when it goes on, so its outcome is the latest thing said.
      reordered = thread.turns.delete(id) || reordered
      thread.turns.set(id, messages)
      for (const message of messages) thread.messages.push(message)
    }
  }
  if (reordered) thread.messages = [...thread.turns.values()].flat()
  thread.length = Math.min(length, page.start + entries.length)
}

const toTurn = (state: RunState): Turn => ({
  messages: turnOf(state),
  summary: summaryOf(state),
  speakers: speakersOf(state),
})

/** The messages of a run that was pruned while its thread was being read. */
async function keptSince(store: Store, key: string, id: string, from: number): Promise<Turn> {
  for (const text of (await store.read(key, { from })).entries) {
    const entry = decode(text) as ThreadEntry
    if ('messages' in entry && turnId(entry) === id) return entry
  }
  return { messages: [] }
}
