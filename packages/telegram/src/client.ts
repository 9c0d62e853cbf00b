import { setTimeout as sleep } from 'node:timers/promises'
import { CapstanError, inertText } from '@capstan/core'
import { Api, GrammyError, HttpError } from 'grammy/web'
import type { TelegramOptions } from './options.ts'

/** How long a poll waits for an update. */
export const POLL_SECONDS = 25
const MAX_ATTEMPTS = 5

/** Makes a call to the Bot API. Its `signal` is passed on under grammY's own type for one. */
type Call<Result> = (api: Api, signal: Parameters<Api['getMe']>[0]) => Promise<Result>

/** The Bot API, with errors that hold no token. */
export interface Client {
  call<Result>(call: Call<Result>, signal: AbortSignal): Promise<Result>
  /** Calls for one chat go in order, and each waits for as long as a 429 asked. */
  inTurn<Result>(chat: number, call: Call<Result>, signal: AbortSignal): Promise<Result>
}

export function createClient({ token, baseUrl }: TelegramOptions): Client {
  const api = new Api(token, { apiRoot: baseUrl?.replace(/\/+$/, ''), timeoutSeconds: POLL_SECONDS + 15 })
  const lines = new Map<number, { last: Promise<unknown>; readyAt: number }>()

  function call<Result>(make: Call<Result>, signal: AbortSignal): Promise<Result> {
    return make(api, signal as never).catch((error: unknown) => Promise.reject(explain(error)))
  }

  function inTurn<Result>(chat: number, make: Call<Result>, signal: AbortSignal): Promise<Result> {
    const line = lines.get(chat) ?? { last: Promise.resolve(), readyAt: 0 }
    lines.set(chat, line)
    const result = line.last.then(async () => {
      for (let attempt = 1; ; attempt++) {
        await sleep(Math.max(0, line.readyAt - Date.now()), undefined, { signal })
        try {
          return await call(make, signal)
        } catch (error) {
          if (!(error instanceof CapstanError) || error.retryAfterMs === undefined) throw error
          line.readyAt = Date.now() + error.retryAfterMs
          if (attempt === MAX_ATTEMPTS) throw error
        }
      }
    })
    line.last = result.catch(() => {})
    return result
  }

  return { call, inTurn }
}

/** Whether Telegram would refuse the same call again. */
export const isRefusal = (error: unknown): error is CapstanError =>
  error instanceof CapstanError && error.code === 'TELEGRAM_REFUSED'

/** No cause is kept: that of a network error holds the address, and so the token. */
function explain(error: unknown): unknown {
  if (error instanceof HttpError)
    return new CapstanError('TELEGRAM_UNAVAILABLE', 'Telegram could not be reached.', { retryable: true })
  if (!(error instanceof GrammyError)) return error
  const { error_code: status, parameters, method } = error
  const said = inertText(String(error.description))
  if (status === 401 || status === 404) {
    return new CapstanError('TELEGRAM_BAD_TOKEN', "Telegram does not know the bot's token.", {
      hint: 'Copy it again from BotFather.',
    })
  }
  if (status === 409 && /webhook/i.test(said)) {
    return new CapstanError('TELEGRAM_CONFLICT', 'This bot has a webhook, so its buttons and commands go elsewhere.', {
      hint: 'Delete the webhook, or make another bot with BotFather.',
    })
  }
  if (status === 409) {
    return new CapstanError(
      'TELEGRAM_CONFLICT',
      "Another program polls with this bot's token, and may take its presses and commands.",
      {
        hint: 'Stop it, or make another bot with BotFather.',
      },
    )
  }
  if (status === 400 || status === 403) {
    const moved = parameters.migrate_to_chat_id
    const hint = moved ? `The group's id is now ${moved}.` : undefined
    return new CapstanError('TELEGRAM_REFUSED', `Telegram refused ${method} (${said}).`, { hint })
  }
  const retryAfterMs = status === 429 ? (parameters.retry_after ?? 1) * 1000 : undefined
  return new CapstanError('TELEGRAM_UNAVAILABLE', `Telegram answered ${status} (${said}).`, {
    retryable: true,
    retryAfterMs,
  })
}
