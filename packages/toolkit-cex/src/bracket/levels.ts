import { CapstanError, inertText } from '@capstan/core'
import { z } from 'zod'
import { checkPrecision, roundPrice, type Terms } from '../trading/market-terms.ts'
import { brief, Decimal } from '../value/decimal.ts'
import { parseAmount } from '../value/parse-amount.ts'
import type { Exits } from './bracket.ts'

/** A bracket's exits as prices. Below `floor`, it sells only when a person says so. */
export interface Levels {
  stop: Decimal
  floor: Decimal
  target?: Decimal
}

/** How far under its first stop a bracket still sells unasked. */
const FLOOR_PERCENT = 5

const level = (what: string) => z.string().max(80).describe(`${what}: a price ("58000"), or a distance ("3%").`)

/** The arguments that say where to get out. */
export const exitFields = () => ({
  stopLoss: level('Where to sell at a loss'),
  takeProfit: level('Where to sell at a profit').optional(),
  trailingPercent: z.string().max(80).optional().describe('Raises the stop to this far below the highest price: "2".'),
})

/** A price that lies some percent above another, or below it. */
export const shifted = (price: Decimal, percent: Decimal | string | number): Decimal =>
  price.plus(price.times(percent).div(100))

function readPercent(field: string, text: string, below?: number): string {
  const digits = text.replace(/\s*%$/, '')
  const isZero = /^[0.]+$/.test(digits)
  if (!digits.startsWith('-') && !isZero && parseAmount(field, digits).lt(below ?? Number.POSITIVE_INFINITY))
    return digits
  throw new CapstanError('INVALID_BRACKET', `${field} cannot be ${inertText(digits, 40)} percent.`, {
    hint: `Give a distance above 0${below ? ` and below ${below}` : ''}, with no sign, such as "3%".`,
  })
}

function readLevel(field: string, given: string, below?: number): string {
  const text = given.trim()
  return text.endsWith('%') ? `${readPercent(field, text, below)}%` : parseAmount(field, text).toString()
}

/** Checks what can be checked without asking an exchange. */
export function readExits({ stopLoss, takeProfit, trailingPercent: trail }: Exits): Exits {
  return {
    stopLoss: readLevel('stopLoss', stopLoss, 100),
    takeProfit: takeProfit === undefined ? undefined : readLevel('takeProfit', takeProfit),
    trailingPercent: trail === undefined ? undefined : readPercent('trailingPercent', trail.trim(), 100),
  }
}

/** The exits of a position bought at `basis`, whose price has since been as high as `peak`. Pure. */
export function levelsOf(exits: Exits, terms: Terms, basis: Decimal, peak?: Decimal | string): Levels {
  const { stopLoss, takeProfit, trailingPercent } = exits
  const priceOf = (text: string, sign: string): Decimal =>
    text.endsWith('%') ? shifted(basis, sign + text.slice(0, -1)) : new Decimal(text)
  const rounded = (price: Decimal): Decimal => roundPrice(terms, 'sell', price)
  const first = priceOf(stopLoss, '-')
  const trailed = trailingPercent && peak ? shifted(new Decimal(peak), `-${trailingPercent}`) : first
  return {
    stop: rounded(Decimal.max(first, trailed)),
    floor: rounded(shifted(first, -FLOOR_PERCENT)),
    target: takeProfit ? rounded(priceOf(takeProfit, '')) : undefined,
  }
}

/** Refuses exits that would trigger at once on a position at `price`, which `of` names. */
export function checkLevels(exits: Exits, terms: Terms, price: Decimal, of: string): Levels {
  const levels = levelsOf(exits, terms, price)
  const { stop, target } = levels
  const near = (percent: number): Decimal => roundPrice(terms, 'sell', shifted(price, percent))
  for (const field of ['stopLoss', 'takeProfit'] as const) {
    const text = exits[field]
    if (text && !text.endsWith('%')) checkPrecision(field, new Decimal(text), terms.tick)
  }
  if (stop.gte(price)) {
    throw new CapstanError('INVALID_BRACKET', `A stop at ${stop} is not below ${of} of ${brief(price)}.`, {
      hint: `Give a lower stopLoss, such as "${near(-3)}" or "3%".`,
    })
  }
  if (target?.lte(price)) {
    throw new CapstanError('INVALID_BRACKET', `A target at ${target} is not above ${of} of ${brief(price)}.`, {
      hint: `Give a higher takeProfit, such as "${near(6)}" or "6%".`,
    })
  }
  // Such a figure is far more often a distance that has lost its sign.
  if (!exits.stopLoss.endsWith('%') && stop.lt(100) && stop.times(10).lt(price)) {
    throw new CapstanError('INVALID_BRACKET', `A stop at the price ${stop} would lose nearly all of ${brief(price)}.`, {
      hint: `For a distance, write "${exits.stopLoss}%".`,
    })
  }
  return levels
}
