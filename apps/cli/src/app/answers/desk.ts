import { type KnownTools, type Tool, ToolError } from '@capstan/core'
import { figure } from '../../render/figures.ts'
import { table } from '../../render/table.ts'
import type { Kind, Pair, Reading } from '../reading/reading.ts'

export type ToolName = keyof KnownTools
export type Args<Name extends ToolName> = KnownTools[Name] extends Tool<infer Input> | undefined ? Input : never
export type Result<Name extends ToolName> = KnownTools[Name] extends Tool<unknown, infer Output> | undefined
  ? Output
  : never

/** Where the user keeps money. An exchange with no name is the toolkit's default. */
export interface Accounts {
  exchanges: (string | undefined)[]
  evm: boolean
  solana: boolean
}

/** What an answer is made with. */
export interface Desk {
  /** Calls a tool. An action asks a person. */
  call<Name extends ToolName>(name: Name, args: Args<Name>): Promise<Result<Name>>
  accounts: Accounts
  /** The EVM chains, with the default first. */
  chains: string[]
  /** In epoch milliseconds. */
  now(): Promise<number>
}

/** The answers to some kinds of question. */
export type Answers<Of extends Kind> = { [Each in Of]: (reading: Reading<Each>, desk: Desk) => Promise<string> }

/** A figure that the exchange may not have given. */
export const shown = (value: string | undefined): string => (value === undefined ? '' : figure(value))

export const symbolOf = ({ base, quote }: Pair): string => (quote ? `${base}/${quote}` : base)

/** The base and the quote asset of a market's symbol. */
export const assetsOf = (symbol: string): [string, string] => symbol.split(/[/:]/) as [string, string]

/** An answer for each item, one under another. */
export async function each<Item>(items: readonly Item[], answer: (item: Item) => Promise<string>): Promise<string> {
  const parts = await Promise.all(items.map(answer))
  return parts.join(parts.some((part) => part.includes('\n')) ? '\n\n' : '\n')
}

/** For `catch`: a tool's error with one of these codes gives undefined. */
export const unless =
  (...codes: string[]) =>
  (error: unknown): undefined => {
    if (!(error instanceof ToolError && codes.includes(error.code))) throw error
  }

const FIGURE = /^([+-]?\$?[\d,.]+%?)?$/

/** A table under a title, with its columns of figures aligned to the right. */
export function titled(title: string, head: string[], rows: string[][]): string {
  const right = head.map((_, at) => rows.every((row) => FIGURE.test(row[at] ?? '')))
  return `${title}\n${table([head, ...rows], '  ', right)}`
}
