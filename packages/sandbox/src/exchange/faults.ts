import { CapstanError, checkOptions, isPlainDecimal, suggest } from '@capstan/core'

const KINDS = ['hang', 'drop', '5xx', 'html', '429', '451', 'lag', 'partial-fill', 'slow'] as const
const FIELDS = ['kind', 'on', 'times', 'accept', 'lagMs', 'delayMs', 'fraction']
const TARGETS = ['order', 'cancel', 'lookup', 'market', 'any'] as const

/** A way for the exchange to misbehave. */
export interface Fault {
  /**
   * `hang` never replies, `drop` cuts the connection, `5xx` is a 503 and `html` a 200 with a web page: each after doing
   * what was asked. `429` and `451` turn the request away. `lag` hides a new order from look-ups, `partial-fill` fills
   * part of it, and `slow` holds a request back before reading it.
   */
  kind: (typeof KINDS)[number]
  /** The requests it strikes: new orders (the default), cancels, reads of orders and fills, market data, or any. */
  on?: (typeof TARGETS)[number]
  /** How many requests it strikes. Default 1; may be `Infinity`. */
  times?: number
  /** False makes `hang`, `drop`, `5xx` and `html` lose the request instead of carrying it out. */
  accept?: boolean
  /** How long look-ups miss the new order. It combines with any kind. Default 1000 for `lag`. */
  lagMs?: number
  /** How long `slow` holds the request. Default 1000. */
  delayMs?: number
  /** The share that `partial-fill` fills. Default `'0.5'`. */
  fraction?: string
}

/** The faults that are waiting for a request. */
export interface Faults {
  add(fault: Fault | Fault['kind']): Promise<void>
  /** Uses up the first fault that strikes a route such as `POST /api/v3/order`. */
  take(route: string): { fault: Fault; struck(): void } | undefined
  clear(): void
}

function targetOf(route: string): Fault['on'] {
  if (route.startsWith('POST /api/v3/order')) return 'order'
  if (route === 'DELETE /api/v3/order') return 'cancel'
  if (/order|myTrades/i.test(route)) return 'lookup'
  return route.endsWith('/account') ? 'any' : 'market'
}

function check({ kind, on = 'order', times = 1, fraction = '0.5' }: Fault): void {
  const refuse = (what: string, hint: string): never => {
    throw new CapstanError('INVALID_OPTION', `The sandbox exchange has no fault with ${what}.`, { hint })
  }
  if (!KINDS.includes(kind)) refuse(`the kind "${kind}"`, suggest(String(kind), KINDS))
  if (!TARGETS.includes(on)) refuse(`the target "${on}"`, suggest(String(on), TARGETS))
  if (!(times >= 1)) refuse(`times: ${times}`, 'Give 1 or more.')
  if (!isPlainDecimal(fraction)) refuse(`the fraction ${fraction}`, "Give a decimal string such as '0.25'.")
}

/** An empty queue of faults. */
export function createFaults(): Faults {
  let waiting: { fault: Fault; left: number; struck(): void }[] = []
  return {
    add(given) {
      const fault = typeof given === 'string' ? { kind: given } : given
      checkOptions(fault, FIELDS, { of: "the sandbox exchange's fault" })
      check(fault)
      return new Promise((struck) => waiting.push({ fault, left: fault.times ?? 1, struck }))
    },
    take(route) {
      const next = waiting.find(({ fault }) => fault.on === 'any' || (fault.on ?? 'order') === targetOf(route))
      if (next && --next.left <= 0) waiting.splice(waiting.indexOf(next), 1)
      return next
    },
    clear() {
      waiting = []
    },
  }
}
