import { CapstanError, checkOptions, type Mode, registerSecret, type Store } from '@capstan/core'

/** Options of `telegramBot`. */
export interface TelegramOptions {
  /** From BotFather. */
  token: string
  /** The numeric ids of the only people who are heard. Each has the operator's rights. */
  users: readonly number[]
  /** The runtime's store. It holds which messages were sent, and lets one process listen at a time. */
  store: Store
  /** The mode that `/positions` shows. */
  mode: Mode
  /** The id of a group that gets the notices; `/help` there shows it. Default: each user gets them in private. */
  group?: number
  /** The name of the graph that takes questions: an agent, or a graph that takes `{ question }` and gives `{ answer }`. */
  chat?: string
  /** The runtime's `project`, if it has one. */
  project?: string
  /** Another address for the Bot API. */
  baseUrl?: string
  /** Is told of strangers, conflicts and outages. Default: a process warning. */
  onError?(error: unknown): void
}

const KEYS = ['token', 'users', 'store', 'mode', 'group', 'chat', 'project', 'baseUrl', 'onError']

/** Refuses options that could not work, and hides the token from then on. */
export function checkTelegramOptions(options: TelegramOptions): void {
  checkOptions(options, KEYS, { of: 'telegramBot' })
  const { token, users, store, mode, group = -1 } = options
  const refusal = (problem: string): CapstanError => new CapstanError('INVALID_OPTION', problem)
  if (!/^\d+:[\w-]{8,}$/.test(token ?? ''))
    throw refusal('`token` must be as BotFather gave it: digits, a colon and a key.')
  registerSecret(token)
  registerSecret(token.split(':')[1])
  if (!Array.isArray(users) || !users.every((id) => Number.isSafeInteger(id) && id > 0)) {
    throw refusal('`users` must be a list of numeric Telegram ids. A name can change hands, so none is taken.')
  }
  if (!Number.isSafeInteger(group) || group >= 0) throw refusal("`group` must be a group's id, which is negative.")
  if (!store) throw refusal("`store` must be the runtime's store.")
  if (!['live', 'paper', 'sandbox'].includes(mode)) throw refusal('`mode` must be live, paper or sandbox.')
}
