import type { Mode, Position } from '@capstan/core'

/** One exchange account or wallet. */
export interface Account {
  name: string
  kind: 'exchange' | 'wallet'
  counted: boolean
  totalUsd?: string
  holdings: { venue: string; asset: string; amount: string; valueUsd?: string }[]
  problem?: string
  failed?: boolean
}

/** An order that rests on an exchange. */
export type Order = Record<'exchange' | 'id' | 'symbol', string> &
  Partial<Record<'side' | 'type' | 'amount' | 'filled' | 'price' | 'stopPrice' | 'time', string>>

/** An open position, with the brackets that guard it. */
export interface OpenPosition extends Position {
  onChain: boolean
  brackets: { id: string; symbol: string; status: string; held: string; stopPrice?: string; targetPrice?: string }[]
}

/** The reply of `GET /portfolio`. */
export interface Portfolio {
  mode: Mode
  time: string
  valueUsd?: string
  realisedUsd: string
  profitUsd?: string
  accounts: Account[]
  positions: OpenPosition[]
  orders: Order[]
}

/** One entry of `GET /portfolio/history`. */
export interface Sample {
  at: number
  valueUsd?: string
  profitUsd?: string
}
