import { Decimal, floorTo } from './decimal.ts'
import { ANCHORS, type Market } from './markets.ts'

/** By market id, the times from which a price was held still or, with no price, let go. Oldest first. */
export type Pins = Record<string, { from: number; price?: string }[]>

/** All that a price depends on, so that processes with the same seed agree without talking. */
export interface World {
  seed: number
  now: number
  pinned: Pins
}

/** A price and the amount offered at it. */
export type Level = [price: Decimal, amount: Decimal]

const MINUTE = 60_000
const OCTAVES = 9
const BOOK_LEVELS = 100
const LEVEL_GAP = 0.0001
const LEVEL_USDT = 20_000

/** A repeatable number from 0 up to 1. */
export function noise(seed: number, name: string, index: number): number {
  let hash = seed ^ 0x9e3779b9
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193)
  hash = Math.imul(hash ^ index, 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

// Waves of noise from a minute to six weeks long, each as tall as the root of its length, look like a random walk
// and can be read at any instant without walking there.
function valueAt(seed: number, asset: string, time: number): number {
  const anchor = ANCHORS[asset] ?? 1
  if (anchor === 1) return 1
  let drift = 0
  for (let octave = 0; octave < OCTAVES; octave++) {
    const position = time / (MINUTE * 4 ** octave)
    const index = Math.floor(position)
    const from = noise(seed + octave * 7919, asset, index)
    const to = noise(seed + octave * 7919, asset, index + 1)
    drift += (from + (to - from) * (position - index) - 0.5) * 0.0006 * 2 ** octave
  }
  return anchor * Math.exp(drift)
}

/** The price of a market at a time, by default now. */
export function priceAt(world: World, market: Market, time = world.now): Decimal {
  const pinned = world.pinned[market.id]?.findLast(({ from }) => from <= time)?.price
  const price = pinned ?? valueAt(world.seed, market.base, time) / valueAt(world.seed, market.quote, time)
  return floorTo(new Decimal(price), market.tick)
}

/** An amount of the market's base asset worth between half of `usdt` and one and a half times it. */
export function sizeAt(world: World, market: Market, index: number, usdt: number): Decimal {
  const amount = (usdt * (0.5 + noise(world.seed, market.id, index))) / (ANCHORS[market.base] ?? 1)
  return floorTo(new Decimal(amount), market.step).plus(market.step)
}

/** One side of the book, best first. Fills do not use it up. */
export function* levels(world: World, market: Market, side: 'bids' | 'asks'): Generator<Level> {
  const middle = priceAt(world, market)
  const gap = Decimal.max(floorTo(middle.times(LEVEL_GAP), market.tick), market.tick)
  for (let depth = 1; depth <= BOOK_LEVELS; depth++) {
    const index = side === 'asks' ? depth : -depth
    const price = middle.plus(gap.times(index))
    if (price.gt(0)) yield [price, sizeAt(world, market, index, LEVEL_USDT)]
  }
}
