import { grammar, type Node } from 'ohm-js'
import { constant, invalid, literal, operate, type Quantity } from './arithmetic.ts'

const SHOWN_DIGITS = 34
const SYNONYMS = { '**': '^', '×': '*', '÷': '/', '−': '-' }

// Before an operand, % is a remainder. Anywhere else it is a percentage.
const arithmetic = grammar(`Arithmetic {
  Sum     = Product (plus Product)*
  Product = Signed (times Signed)*
  Signed  = sign Signed                            -- sign
          | Percent raise Signed                   -- power
          | Percent
  Percent = Atom percent ~operand                  -- percent
          | Atom
  Atom    = open Sum ")"                           -- group
          | name "(" NonemptyListOf<Sum, ","> ")"  -- call
          | name                                   -- constant
          | number                                 -- number

  plus    (an operator) = "+" | "-"
  times   (an operator) = "*" | "/" | "%" | of
  raise   (an operator) = "^"
  percent (an operator) = "%"
  sign    (a number)    = "+" | "-"
  open    (a number)    = "("
  name    (a number)    = "a".."z" ("a".."z" | digit)*
  number  (a number)    = &("."? digit) digit* "."? digit* exponent?
  exponent = "e" ("+" | "-")? digit+
  operand  = ~of (alnum | "." | "(")
  of       = "of" ~letter
}`)

type Term = Quantity & { isPercentage?: boolean }

const termOf = (node: Node): Term => node.term()

const semantics = arithmetic.createSemantics().addOperation<Term>('term', {
  Sum: (first, operators, rest) => fold(first, operators, rest, add),
  Product: (first, operators, rest) => fold(first, operators, rest, operate),
  Signed_sign(sign, operand) {
    const term = termOf(operand)
    return sign.sourceString === '-' ? { ...term, value: term.value.neg() } : term
  },
  Signed_power: (base, _raise, exponent) => operate('^', termOf(base), termOf(exponent)),
  Percent_percent: (atom, _percent) => ({ ...operate('/', termOf(atom), literal('100')), isPercentage: true }),
  Atom_group: (_open, sum, _close) => ({ ...termOf(sum), isPercentage: false }),
  Atom_call: (name, _open, list, _close) => operate(name.sourceString, ...list.asIteration().children.map(termOf)),
  Atom_constant: (name) => constant(name.sourceString),
  Atom_number: (number) => literal(number.sourceString),
})

function fold(first: Node, operators: Node, rest: Node, step: (operator: string, a: Term, b: Term) => Term): Term {
  return rest.children.reduce(
    (left, right, at) => step(operators.child(at).sourceString, left, termOf(right)),
    termOf(first),
  )
}

/** To some, 200 + 5% is 210, and to others 200.05. All agree on 1 + 5% and on 5% + 2%. */
function add(operator: string, left: Term, right: Term): Term {
  const isPercentage = left.isPercentage || right.isPercentage
  if (isPercentage && ![left, right].every((term) => term.isPercentage || term.value.eq(1))) {
    throw invalid('A percentage beside + or - is ambiguous.', 'To add five percent to 200, write 200 * (1 + 5%).')
  }
  return { ...operate(operator, left, right), isPercentage }
}

/** Evaluates arithmetic in decimals. `exact` is false when a step had to be rounded; the result then has 34 digits. */
export function evaluate(expression: string): { result: string; exact: boolean } {
  if (/\d,\d{3}(?!\d)/.test(expression)) {
    const hint = 'Write 1000 without one, and put a space after a comma between arguments.'
    throw invalid('A comma between digits is ambiguous.', hint)
  }
  let text = expression.toLowerCase().replace(/\s/g, ' ')
  for (const [theirs, ours] of Object.entries(SYNONYMS)) text = text.replaceAll(theirs, ours)
  try {
    const { value, exact } = read(text)
    return { result: (exact ? value : value.toSD(SHOWN_DIGITS)).toFixed(), exact }
  } catch (error) {
    throw error instanceof RangeError ? invalid('It is nested too deeply.', 'Work it out in steps.') : error
  }
}

function read(text: string): Term {
  const match = arithmetic.match(text)
  if (!match.failed()) return semantics(match).term()
  const at = match.getRightmostFailurePosition()
  const found = at < text.length ? JSON.stringify(text.slice(at, at + 20)) : 'the end'
  const isOpen = text.slice(0, at).split('(').length > text.slice(0, at).split(')').length
  const expected = match.getExpectedText().includes('a number') ? 'a number' : isOpen ? '")"' : 'an operator'
  throw invalid(`Expected ${expected}, but found ${found}.`, 'Use numbers, + - * / ^ % and brackets, with no units.')
}
