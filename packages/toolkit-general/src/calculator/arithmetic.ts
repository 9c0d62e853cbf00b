import { CapstanError, suggest } from '@capstan/core'
import { Decimal } from 'decimal.js'

const WORKING_DIGITS = 1000
// A value that nearly fills the working precision has been rounded to it.
const EXACT_DIGITS = 900
const ROUGH_DIGITS = 50
const MAX_EXPONENT = 400

const Exact = Decimal.clone({ defaults: true, precision: WORKING_DIGITS })
const Rough = Decimal.clone({ defaults: true, precision: ROUGH_DIGITS })

/** A number, and whether no step on the way to it was rounded. */
export interface Quantity {
  value: Decimal
  exact: boolean
}

interface Operation {
  apply(first: Decimal, ...rest: Decimal[]): Decimal
  /** The most arguments that it takes. */
  most: number
  /** Whether it rounds these arguments. */
  isRough?(first: Decimal, ...rest: Decimal[]): boolean
}

export const invalid = (message: string, hint?: string): CapstanError =>
  new CapstanError('INVALID_EXPRESSION', message, { hint })

const short = (value: Decimal): Decimal => value.toSD(ROUGH_DIGITS)
const always = (): boolean => true

const FUNCTIONS: Record<string, Operation> = {
  abs: { most: 1, apply: (x) => x.abs() },
  floor: { most: 1, apply: (x) => x.floor() },
  ceil: { most: 1, apply: (x) => x.ceil() },
  round: { most: 2, apply: round },
  sqrt: { most: 1, apply: (x) => x.sqrt() },
  min: { most: Number.POSITIVE_INFINITY, apply: (...values) => Exact.min(...values) },
  max: { most: Number.POSITIVE_INFINITY, apply: (...values) => Exact.max(...values) },
  ln: { most: 1, apply: (x) => Rough.ln(short(x)), isRough: always },
  log10: { most: 1, apply: (x) => Rough.log10(short(x)), isRough: always },
  exp: { most: 1, apply: (x) => power(constant('e').value, x), isRough: always },
}

const OPERATORS: Record<string, Operation> = {
  '+': { most: 2, apply: (a, b) => a.plus(b) },
  '-': { most: 2, apply: (a, b) => a.minus(b) },
  '*': { most: 2, apply: (a, b) => a.times(b) },
  of: { most: 2, apply: (a, b) => a.times(b) },
  '/': { most: 2, apply: (a, b) => a.div(b) },
  '%': { most: 2, apply: (a, b) => a.mod(b) },
  '^': { most: 2, apply: power, isRough: (_base, exponent) => !exponent.isInteger() },
}

export function literal(text: string): Quantity {
  if (/e[+-]?\d{5}/.test(text)) throw invalid('A number is out of range.')
  return checked(new Exact(text), true)
}

export function constant(name: string): Quantity {
  if (name === 'pi') return checked(Rough.acos(-1), false)
  if (name === 'e') return checked(Rough.exp(1), false)
  throw invalid(`"${name}" is not a known constant.`, 'Use pi or e. A function takes its arguments in brackets.')
}

/** Applies an operator or a function. */
export function operate(name: string, ...operands: Quantity[]): Quantity {
  const table = [OPERATORS, FUNCTIONS].find((each) => Object.hasOwn(each, name))
  const operation = table?.[name]
  if (!operation) throw invalid(`"${name}" is not a known function.`, suggest(name, Object.keys(FUNCTIONS)))
  const isShort = table === OPERATORS && operands.length < 2
  if (isShort || operands.length > operation.most) throw invalid(`${name} cannot take ${operands.length} arguments.`)
  const values = operands.map(({ value }) => value) as [Decimal, ...Decimal[]]
  const exact = operands.every((operand) => operand.exact) && !operation.isRough?.(...values)
  return checked(operation.apply(...values), exact)
}

function checked(value: Decimal, exact: boolean): Quantity {
  if (!value.isFinite()) {
    const hint = 'Look for a division by zero, or a root or logarithm of a negative number.'
    throw invalid('The result is not a finite real number.', hint)
  }
  if (Math.abs(value.e) > MAX_EXPONENT) {
    throw invalid(`A number is out of range: keep between 1e-${MAX_EXPONENT} and 1e${MAX_EXPONENT}.`)
  }
  return { value: new Exact(value), exact: exact && value.sd() <= EXACT_DIGITS }
}

function power(base: Decimal, exponent: Decimal): Decimal {
  if (exponent.abs().gt(1e9)) throw invalid('An exponent is out of range: keep it within a billion.')
  return exponent.isInteger() ? base.pow(exponent) : Rough.pow(short(base), short(exponent))
}

function round(value: Decimal, places = new Exact(0)): Decimal {
  if (places.isInteger() && places.gte(0) && places.lte(MAX_EXPONENT)) return value.toDP(places.toNumber())
  throw invalid('round takes a whole number of decimal places, from 0.')
}
