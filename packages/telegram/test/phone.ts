import { memoryStore, type RuntimeOptions } from '@capstan/core'
import { expect, onTestFinished } from 'vitest'
import type { TelegramOptions } from '../src/index.ts'
import { shop } from './shop.ts'
import { startTelegram } from './telegram-server.ts'

type Telegram = Awaited<ReturnType<typeof startTelegram>>

/** Waits for something to hold, on a loaded machine too. */
export const until = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000, interval: 10 })

/** A shop whose bot is at work against the stand-in, until the test ends. */
export async function phone(
  options: Partial<TelegramOptions> & { telegram?: Telegram } = {},
  runtimeOptions?: RuntimeOptions,
) {
  const { telegram = await startTelegram(), store = memoryStore(), ...rest } = options
  const orders: string[] = []
  const errors: (Error & { code?: string })[] = []
  const venue = { place: (usd: string) => orders.push(usd), has: (usd: string) => orders.includes(usd) }
  const onError = (error: unknown) => void errors.push(error as Error)
  const { bot, runtime } = shop(venue, { store, baseUrl: telegram.url, onError, ...rest }, runtimeOptions)
  const stopping = new AbortController()
  const { signal } = stopping
  const working = Promise.all([runtime.work({ signal }), bot.listen(runtime, { signal })])

  async function stop(): Promise<void> {
    stopping.abort()
    await working
    await runtime.close()
  }
  onTestFinished(() => stop().finally(telegram.close))

  /** The newest message with this title, once there is one. */
  async function sees(title: string) {
    await until(() => telegram.shown.map(({ text }) => text.slice(0, title.length))).toContain(title)
    return telegram.titled(title).at(-1)
  }

  /** Asks to buy, and gives the card. */
  async function card(args: object = {}) {
    await runtime.call('buy', { usd: '100', ...args })
    return sees('Approval needed')
  }

  /** Resolves when every update so far has been heard and confirmed. */
  const heard = () => until(() => telegram.state.updates.length).toBe(0)
  return { telegram, store, runtime, orders, errors, stop, sees, card, heard }
}
