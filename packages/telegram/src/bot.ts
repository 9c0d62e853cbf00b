import { CapstanError, type Runtime, toErrorInfo } from '@capstan/core'
import { type Client, createClient } from './client.ts'
import { createMemory, type Memory } from './memory.ts'
import { checkTelegramOptions, type TelegramOptions } from './options.ts'

const REPORT_EVERY_MS = 600_000
const MAX_REMEMBERED = 1000

/** What all parts of a bot share. */
export interface Bot extends Omit<TelegramOptions, 'token'> {
  /** The public part of its token. */
  id: number
  /** The chats that get notices. */
  audience: number[]
  client: Client
  memory: Memory
  /** Passes an error to `onError`, unless it has just done so. */
  report(error: unknown): void
}

/** A bot at work for a runtime, until `signal` is aborted. */
export interface Shift extends Bot {
  runtime: Runtime
  signal: AbortSignal
}

/** The shift of the one process that hears the bot's users. */
export interface Listener extends Shift {
  username: string
  /** Lets slow work go on without holding up the next update. */
  later(work: Promise<unknown>): void
}

export function createBot(options: TelegramOptions): Bot {
  checkTelegramOptions(options)
  const { token, ...rest } = options
  const { store, users, group, project, onError = (error) => process.emitWarning(toErrorInfo(error).message) } = rest
  const id = Number(token.split(':')[0])
  const reportedAt = new Map<string, number>()

  function report(error: unknown): void {
    const { message } = toErrorInfo(error)
    if (Date.now() - (reportedAt.get(message) ?? 0) < REPORT_EVERY_MS) return
    if (reportedAt.size >= MAX_REMEMBERED) reportedAt.clear()
    reportedAt.set(message, Date.now())
    onError(error)
  }

  const audience = group === undefined ? [...new Set(users)] : [group]
  return { ...rest, id, audience, client: createClient(options), memory: createMemory(store, id, project), report }
}

/** Whether something failed for a fault of this process that will pass, so that it should be done again. */
export const isOutage = (error: unknown): boolean =>
  error instanceof CapstanError && /^STORE_(BUSY|FULL|IO|UNAVAILABLE|COMMIT_UNKNOWN)$|^RUNTIME_CLOSED$/.test(error.code)
