import { type Clock, type Commit, memoryStore, type RunRow, type Store, type ToolResult } from '@capstan/core'
import { iso } from '../candles/candle.ts'

/** An action that did not happen. */
export interface Refusal {
  time: string
  tool: string
  code: string
  reason: string
}

/** A backtest's store, and what has been seen to pass through it. */
export interface WatchedStore {
  store: Store
  /** The runs that have not ended, oldest first. */
  live: Map<string, RunRow>
  /** Those that have, until someone takes them out. */
  ended: RunRow[]
  /** What the policy or a freeze denied, and what the market refused. */
  denied: Refusal[]
  rejected: Refusal[]
  /** The firings that a schedule left out. */
  skips: { cause: string; count: number; summary: string }[]
  commits(): number
}

const WORTH_READING = /"status":"(error|denied)"|"type":"schedule\.skipped"/

/** A store in memory that keeps no more of a run than its last checkpoint needs. */
export function watchedStore(clock: Clock): WatchedStore {
  const inner = memoryStore({ clock })
  const seen: Omit<WatchedStore, 'store' | 'commits'> = {
    live: new Map(),
    ended: [],
    denied: [],
    rejected: [],
    skips: [],
  }
  let commits = 0

  function noteResult(tool: string, result: ToolResult): void {
    const time = iso(clock.now())
    if (result.status === 'error')
      seen.rejected.push({ time, tool, code: result.error.code, reason: result.error.message })
    if (result.status !== 'denied' || result.code === 'BATCH_STOPPED') return
    seen.denied.push({ time, tool, code: result.code, reason: result.reason })
  }

  function noteEntry(text: string): void {
    const entry = JSON.parse(text)
    if (entry.type === 'schedule.skipped') seen.skips.push(entry)
    if (entry.type !== 'call.finished') return
    if (entry.kind === 'action') noteResult(entry.name, entry.result)
    if (entry.kind === 'batch') for (const result of entry.result.output ?? []) noteResult('batch', result)
  }

  function noteRow(row: RunRow): void {
    const isLive = row.status === 'running' || row.status === 'waiting'
    const grown = row.from > (seen.live.get(row.key)?.from ?? 0)
    if (isLive) seen.live.set(row.key, row)
    else if (seen.live.delete(row.key)) seen.ended.push(row)
    // A thread reads its messages from the run's own journal.
    if (grown && !row.thread) void inner.commit({ appends: [], trim: { journal: row.key, before: row.from } })
  }

  /** The paper account has folded every event before the place at which it appends, and reads back only the last. */
  function trimPaper({ journal, at = 0 }: Commit['appends'][number]): void {
    if (at > 1 && journal.startsWith('toolkit/cex-paper:'))
      void inner.commit({ appends: [], trim: { journal, before: at - 1 } })
  }

  const commit: Store['commit'] = (change: Commit) =>
    inner.commit(change).then((result) => {
      if (result !== 'ok') return result
      commits++
      for (const { entries } of change.appends)
        for (const text of entries) if (WORTH_READING.test(text)) noteEntry(text)
      change.appends.forEach(trimPaper)
      if (change.run) noteRow(change.run)
      return result
    })

  return { ...seen, store: { ...inner, commit }, commits: () => commits }
}
