import type { WaitContext } from '@capstan/core'
import type { Feed } from '../market/feed.ts'

interface Glance {
  at: number
  until: number
  seen: unknown
}

const glances = new WeakMap<Feed, Map<string, Glance>>()

/** Reads something of a market, unless another wait has since the last look, and since this one began. */
export async function glance<Seen>(
  feed: Feed,
  { symbol, what, ctx }: { symbol: string; what: string; ctx: Pick<WaitContext, 'now' | 'startedAt'> },
  read: () => Promise<Seen>,
): Promise<Seen> {
  const kept = glances.get(feed) ?? new Map<string, Glance>()
  glances.set(feed, kept)
  const key = `${what} ${symbol}`
  const now = ctx.now()
  const last = kept.get(key)
  if (last && last.at > ctx.startedAt && last.at <= now && now < last.until) return last.seen as Seen
  const seen = await read()
  kept.set(key, { at: now, until: feed.nextLook(symbol, now), seen })
  return seen
}
