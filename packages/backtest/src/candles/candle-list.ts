import { inspect } from 'node:util'
import { type Candle, toCandle } from './candle.ts'
import { type Bars, barAt } from './sheet.ts'

/** As text, a million candles take 220 MB and seconds to write. A list longer than this makes each one when it is first read. */
const LONGEST_PLAIN = 10_000

/** The numbers behind each long list that has not been rearranged, and those of its candles that have been made. */
export const unmade = new WeakMap<readonly unknown[], { bars: Bars; made: Candle[] }>()

function lazyList(bars: Bars): Candle[] {
  // A list that is given its last item first takes no room for its holes.
  const made: Candle[] = []
  const last = bars.time.length - 1
  made[last] = toCandle(barAt(bars, last))

  function make(key: PropertyKey): Candle[] {
    const isMissing = Object.hasOwn(bars.time, key) && !(key in made) && unmade.has(list)
    if (isMissing) made[key as number] = toCandle(barAt(bars, Number(key)))
    return made
  }

  function makeAll(): Candle[] {
    if (unmade.has(list)) for (const index of made.keys()) make(index)
    unmade.delete(list)
    return made
  }

  const list: Candle[] = new Proxy(made, {
    get: (_, key) => Reflect.get(make(key), key),
    has: (_, key) => Reflect.has(make(key), key),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(make(key), key),
    ownKeys: () => Reflect.ownKeys(makeAll()),
    set: (_, key, value) => Reflect.set(makeAll(), key, value),
    defineProperty: (_, key, descriptor) => Reflect.defineProperty(makeAll(), key, descriptor),
    deleteProperty: (_, key) => Reflect.deleteProperty(makeAll(), key),
    preventExtensions: () => Reflect.preventExtensions(makeAll()),
  })
  // The console looks past a proxy, where it would find holes.
  Object.defineProperty(made, inspect.custom, { value: () => [...list] })
  unmade.set(list, { bars, made })
  return list
}

/** Columns as a list of candles. */
export function candleList(bars: Bars): Candle[] {
  if (bars.time.length > LONGEST_PLAIN) return lazyList(bars)
  const candles: Candle[] = []
  for (const index of bars.time.keys()) candles.push(toCandle(barAt(bars, index), candles.at(-1)))
  return candles
}
