import { decimal } from '../money/decimal.ts'
import { DAY_MS } from '../money/tally.ts'
import type { Store } from '../store/store.ts'
import { encode } from '../value/codec.ts'
import { readRecord } from './entry.ts'

/** Realised plus unrealised profit, as it was measured. */
interface Mark {
  type: 'mark'
  at: number
  profitUsd: string
  peakUsd: string
  /** The unfreeze from which the peak is counted. */
  epoch: number
}

interface Measurement extends Pick<Mark, 'at' | 'profitUsd' | 'epoch'> {
  /** Trading began within the last 24 hours, so profit is known to have been zero before that. */
  isFirstDay: boolean
}

/** The last 24 hours of one ledger's profit, and its peak. */
export interface Marks {
  /** Stores a measurement, and says how far it is below that of 24 hours ago and below the peak. */
  record(measurement: Measurement): Promise<{ lossTodayUsd: string; drawdownUsd: string }>
}

export function createMarks(store: Store, journal: string): Marks {
  let marks: Mark[] = []
  let length = 0

  async function read(): Promise<void> {
    const { start, entries } = await store.read(journal, { from: length })
    // Another read may have overtaken this one.
    const fresh = entries.slice(Math.max(0, length - start))
    if (fresh.length === 0) return
    if (start > length) marks = []
    for (const text of fresh) marks.push(readRecord<Mark>(journal, text))
    length = start + entries.length
  }

  async function record(measurement: Measurement): ReturnType<Marks['record']> {
    const { at, profitUsd, epoch, isFirstDay } = measurement
    await read()
    const origin = isFirstDay ? '0' : profitUsd
    const seed: Mark = { type: 'mark', at: at - DAY_MS, profitUsd: origin, peakUsd: origin, epoch }
    const last = marks.at(-1) ?? seed
    const profit = decimal(profitUsd)
    const peakUsd = last.epoch === epoch && profit.lt(last.peakUsd) ? last.peakUsd : profitUsd

    let expired = 0
    while ((marks[expired + 1]?.at ?? Infinity) <= at - DAY_MS) expired++
    const baseline = marks[expired] ?? seed
    if (length === 0 || last.profitUsd !== profitUsd || last.epoch !== epoch) {
      const added: Mark[] = [...(length === 0 ? [seed] : []), { type: 'mark', at, profitUsd, peakUsd, epoch }]
      const trim = expired > 0 ? { journal, before: length - marks.length + expired } : undefined
      marks = marks.slice(expired)
      const result = await store.commit({ appends: [{ journal, at: length, entries: added.map(encode) }], trim })
      if (result !== 'ok') return record(measurement)
    }
    const fallFrom = (usd: string): string => `${decimal(usd).minus(profit).clamp(0, Infinity)}`
    return { lossTodayUsd: fallFrom(baseline.profitUsd), drawdownUsd: fallFrom(peakUsd) }
  }

  return { record }
}
