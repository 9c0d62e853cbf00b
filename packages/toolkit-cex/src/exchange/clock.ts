import type { Exchange } from 'ccxt'
import type { Venue } from '../venues/venue.ts'

/** An exchange's clock, as far as we know it. */
export interface ExchangeClock {
  /** How far this machine is ahead of it. Zero until it has been read. */
  readonly aheadMs: number
  now(): number
  /** Reads it, unless that was tried within `freshMs`, and signs by it from then on. False if it could not be read. */
  sync(freshMs: number): Promise<boolean>
}

/** Makes the clock of one ccxt instance. */
export function exchangeClock(exchange: Exchange, { nonceOnlyRises }: Venue): ExchangeClock {
  let aheadMs = 0
  let last: { at: number; read: Promise<boolean> } | undefined

  async function read(): Promise<boolean> {
    const theirs = Number(await exchange.fetchTime().catch(() => undefined))
    if (!(theirs > 0)) return false
    // The reply's way back makes our stamps a little old, which exchanges forgive sooner than early ones.
    aheadMs = Date.now() - theirs
    if (!nonceOnlyRises) exchange.options.timeDifference = aheadMs
    return true
  }

  return {
    get aheadMs() {
      return aheadMs
    },
    now: () => Date.now() - aheadMs,
    sync(freshMs) {
      if (!last || Math.abs(Date.now() - last.at) >= freshMs) last = { at: Date.now(), read: read() }
      return last.read
    },
  }
}
