import { CapstanError, suggest } from '@capstan/core'
import { Decimal } from 'decimal.js'

const WORKING_DIGITS = 1000
// A value that nearly fills the working precision has been rounded to it.
const EXACT_DIGITS = 900
const ROUGH_DIGITS = 50
const SHOWN_DIGITS = 34
const MAX_EXPONENT = 400
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z][a-z\d]*|\*\*|\S/g
const SYNONYMS: Record<string, string> = { '**': '^', '×': '*', '÷': '/', '−': '-' }

const invalid = (message: string, hint?: string) => new CapstanError('INVALID_EXPRESSION', message, { hint })

/** Evaluates arithmetic in decimals. `exact` is false when a step had to be rounded; the result then has 34 digits. */
export function evaluate(expression: string): { result: string; exact: boolean } {
  if (/\d,\d{3}(?!\d)/.test(expression)) {
    throw invalid(
      'A comma between digits is ambiguous.',
      'Write 1000 without one, and put a space after a comma between arguments.',
    )
  }
  const Exact = Decimal.clone({ defaults: true, precision: WORKING_DIGITS })
  const Rough = Decimal.clone({ defaults: true, precision: ROUGH_DIGITS })
  const tokens = (expression.toLowerCase().match(TOKEN) ?? []).map((token) =>
    Object.hasOwn(SYNONYMS, token) ? SYNONYMS[token] : token,
  )
  let at = 0
  let exact = true

  const take = (token: string) => tokens[at] === token && ++at > 0
  const unexpected = (wanted: string) =>
    invalid(
      `Expected ${wanted}, but found ${at < tokens.length ? JSON.stringify(tokens[at]) : 'the end'}.`,
      'Use numbers, + - * / ^ % and brackets, with no units.',
    )
  function checked(value: Decimal): Decimal {
    if (!value.isFinite())
      throw invalid(
        'The result is not a finite real number.',
        'Look for a division by zero, or a root or logarithm of a negative number.',
      )
    if (Math.abs(value.e) > MAX_EXPONENT)
      throw invalid(`A number is out of range: keep between 1e-${MAX_EXPONENT} and 1e${MAX_EXPONENT}.`)
    if (value.sd() > EXACT_DIGITS) exact = false
    return value
  }
  function rough(value: Decimal): Decimal {
    exact = false
    return new Exact(value)
  }
  function power(base: Decimal, exponent: Decimal): Decimal {
    if (exponent.abs().gt(1e9)) throw invalid('An exponent is out of range: keep it within a billion.')
    return checked(
      exponent.isInteger()
        ? base.pow(exponent)
        : rough(Rough.pow(base.toSD(ROUGH_DIGITS), exponent.toSD(ROUGH_DIGITS))),
    )
  }
  function round(value: Decimal, places = new Exact(0)): Decimal {
    if (places.isInteger() && places.gte(0) && places.lte(MAX_EXPONENT)) return value.toDP(places.toNumber())
    throw invalid('round takes a whole number of decimal places, from 0.')
  }
  /** Each function with the least and the most arguments that it takes. */
  const functions = new Map<string, [number, number, (first: Decimal, ...rest: Decimal[]) => Decimal]>([
    ['abs', [1, 1, (x) => x.abs()]],
    ['floor', [1, 1, (x) => x.floor()]],
    ['ceil', [1, 1, (x) => x.ceil()]],
    ['round', [1, 2, round]],
    ['sqrt', [1, 1, (x) => x.sqrt()]],
    ['min', [1, Number.POSITIVE_INFINITY, (...values) => Exact.min(...values)]],
    ['max', [1, Number.POSITIVE_INFINITY, (...values) => Exact.max(...values)]],
    ['ln', [1, 1, (x) => rough(Rough.ln(x.toSD(ROUGH_DIGITS)))]],
    ['log10', [1, 1, (x) => rough(Rough.log10(x.toSD(ROUGH_DIGITS)))]],
    ['exp', [1, 1, (x) => power(rough(Rough.exp(1)), x)]],
  ])

  function sum(): Decimal {
    for (let value = product(); ; ) {
      if (take('+')) value = checked(value.plus(product()))
      else if (take('-')) value = checked(value.minus(product()))
      else return value
    }
  }
  function product(): Decimal {
    for (let value = signed(); ; ) {
      if (take('*') || take('of')) value = checked(value.times(signed()))
      else if (take('/')) value = checked(value.div(signed()))
      else if (take('%')) value = checked(value.mod(signed()))
      else return value
    }
  }
  function signed(): Decimal {
    if (take('-')) return signed().neg()
    if (take('+')) return signed()
    let value = atom()
    // Before an operand, % is a remainder. Anywhere else it is a percentage.
    const next = tokens[at + 1] ?? ''
    if ((next === 'of' || !/^[\w.(]/.test(next)) && take('%')) value = checked(value.div(100))
    return take('^') ? power(value, signed()) : value
  }
  function atom(): Decimal {
    if (take('(')) return closed(sum())
    if (take('pi')) return rough(Rough.acos(-1))
    if (take('e')) return rough(Rough.exp(1))
    const token = tokens[at] ?? ''
    if (!/^(\.?\d|[a-z])/.test(token)) throw unexpected('a number')
    at++
    if (/e[+-]?\d{5}/.test(token)) throw invalid('A number is out of range.')
    return /^[a-z]/.test(token) ? call(token) : checked(new Exact(token))
  }
  function call(name: string): Decimal {
    const entry = functions.get(name)
    if (!entry) throw invalid(`"${name}" is not a known function.`, suggest(name, [...functions.keys()]))
    if (!take('(')) throw unexpected('"("')
    const args: [Decimal, ...Decimal[]] = [sum()]
    while (take(',')) args.push(sum())
    const [least, most, apply] = entry
    if (args.length < least || args.length > most) throw invalid(`${name} cannot take ${args.length} arguments.`)
    return closed(checked(apply(...args)))
  }
  function closed(value: Decimal): Decimal {
    if (!take(')')) throw unexpected('")"')
    return value
  }

  const value = sum()
  if (at < tokens.length) throw unexpected('an operator')
  return { result: (exact ? value : value.toSD(SHOWN_DIGITS)).toFixed(), exact }
}
