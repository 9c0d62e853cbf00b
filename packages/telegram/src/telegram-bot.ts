import { CapstanError, type Notifier, type Runtime, suggest } from '@capstan/core'
import { createBot } from './bot.ts'
import { oneAtATime } from './hear/one-at-a-time.ts'
import { poll } from './hear/poll.ts'
import { notify } from './notify.ts'
import type { TelegramOptions } from './options.ts'

/** The two halves of a bot. */
export interface TelegramBot {
  /** Sends notices, and edits the card of each request that closes. Give it to the runtime's `notify`. */
  notify: Notifier
  /** Hears presses, commands and questions until `signal` is aborted. It outlasts outages of Telegram and the store. */
  listen(runtime: Runtime, options?: { signal?: AbortSignal }): Promise<void>
}

/**
 * A Telegram bot for a runtime's owners. It polls, so it needs no public address.
 *
 * @example
 * const bot = telegramBot({ token: String(process.env.TELEGRAM_BOT_TOKEN), users: [123456789], store, mode: 'paper' })
 * const runtime = createRuntime({ store, notify: { telegram: bot.notify } })
 * await Promise.all([runtime.work(), bot.listen(runtime)])
 */
export function telegramBot(options: TelegramOptions): TelegramBot {
  const bot = createBot(options)
  return {
    notify: (notice, { runtime, signal }) => notify({ ...bot, runtime, signal }, notice),
    async listen(runtime, { signal = new AbortController().signal } = {}) {
      const names = runtime.graphs.map(({ name }) => name)
      if (bot.chat !== undefined && !names.includes(bot.chat)) {
        const hint = suggest(bot.chat, names)
        throw new CapstanError('INVALID_OPTION', `\`chat\` names "${bot.chat}", which this runtime does not have.`, {
          hint,
        })
      }
      await oneAtATime({ ...bot, runtime, signal }, poll)
    },
  }
}
