import type { Pins } from './prices.ts'

/** An order as the exchange itself keeps it. Amounts are decimal strings. */
export interface SandboxOrder {
  id: string
  clientOrderId: string
  /** Such as `BTC/USDT`. */
  symbol: string
  side: 'buy' | 'sell'
  type: 'market' | 'limit'
  /** `expired` is an order that took what it could at once and will not rest. */
  status: 'open' | 'filled' | 'cancelled' | 'expired'
  amount: string
  price?: string
  stopPrice?: string
  /** The other order of a one-cancels-other pair. The two hold their amount once. */
  pairedId?: string
  filled: string
  /** What the fills came to in the quote asset. */
  cost: string
  /** Epoch milliseconds. */
  time: number
  fills: { id: number; price: string; amount: string; fee: string; feeAsset: string; time: number }[]
}

/** An order with what only the matching needs. */
export interface StoredOrder extends SandboxOrder {
  /** Look-ups do not see it before this time. */
  visibleAt: number
  /** A stop whose price has not been reached. */
  dormant: boolean
  /** It stays partly filled until it is cancelled or a price is set. */
  stalled: boolean
}

/** Everything that the exchange remembers. */
export interface State {
  /** Totals by asset, including what open orders hold. */
  balances: Record<string, string>
  orders: StoredOrder[]
  fillCount: number
  pinned: Pins
}

/** Where the state lives. */
export interface StateStore {
  /** Runs `change` alone among all processes, and keeps what it did to the state. It must check before it changes. */
  update<Result>(change: (state: State) => Result): Result
  close(): void
}

/** Keeps the state in memory, or in a SQLite file, whose lock dies with a killed process. */
export async function openState(initial: State, file: string | undefined): Promise<StateStore> {
  if (file === undefined) return { update: (change) => change(initial), close() {} }
  const { mkdirSync } = await import('node:fs')
  const { dirname } = await import('node:path')
  const { DatabaseSync } = await import('node:sqlite')
  mkdirSync(dirname(file), { recursive: true })
  const db = new DatabaseSync(file)
  try {
    db.exec('PRAGMA busy_timeout = 30000; PRAGMA synchronous = OFF')
    db.exec('CREATE TABLE IF NOT EXISTS exchange (id INTEGER PRIMARY KEY, state TEXT NOT NULL)')
    db.prepare('INSERT OR IGNORE INTO exchange VALUES (1, ?)').run(JSON.stringify(initial))
  } catch (error) {
    db.close()
    throw error
  }
  const read = db.prepare('SELECT state FROM exchange')
  const write = db.prepare('UPDATE exchange SET state = ?')
  return {
    update(change) {
      db.exec('BEGIN IMMEDIATE')
      try {
        const before = String(read.get()?.state)
        const state: State = JSON.parse(before)
        const result = change(state)
        const after = JSON.stringify(state)
        if (after !== before) write.run(after)
        db.exec('COMMIT')
        return result
      } catch (error) {
        db.exec('ROLLBACK')
        throw error
      }
    },
    close: () => db.close(),
  }
}
