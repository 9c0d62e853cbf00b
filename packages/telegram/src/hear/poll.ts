import { setTimeout as sleep } from 'node:timers/promises'
import { backOff, CapstanError } from '@capstan/core'
import type { Update } from 'grammy/types'
import { isOutage, type Listener, type Shift } from '../bot.ts'
import { POLL_SECONDS } from '../client.ts'
import { firstUse } from '../notify.ts'
import { say } from '../say.ts'
import { COMMANDS } from './commands.ts'
import { hearMessage } from './message.ts'
import { hearPress } from './press.ts'
import { resumeQuestions } from './questions.ts'

const RETRY_MS = { first: 1000, most: 60_000 }

/** Hears the bot's users until the shift ends. An update is confirmed to Telegram only once what it decides is stored. */
export async function poll(shift: Shift): Promise<void> {
  const { client, signal } = shift
  const pending = new Set<Promise<unknown>>()
  let listener: Listener | undefined
  let offset: number | undefined
  let failures = 0
  let hasWarned = false

  function later(work: Promise<unknown>): void {
    const done = work.catch((error) => signal.aborted || shift.report(error)).finally(() => pending.delete(done))
    pending.add(done)
  }

  async function begin(): Promise<Listener> {
    await firstUse(shift)
    const { username } = await client.call((api, signal) => api.getMe(signal), signal)
    const begun = { ...shift, username, later }
    await resumeQuestions(begun)
    later(client.call((api, signal) => api.setMyCommands(COMMANDS, {}, signal), signal))
    return begun
  }

  while (!signal.aborted) {
    try {
      listener ??= await begin()
      const asked = { offset, timeout: POLL_SECONDS, allowed_updates: ['message', 'callback_query'] } as const
      const updates = await client.call((api, signal) => api.getUpdates(asked, signal), signal)
      // After an idle week ids start anew at random, and an old offset would discard the lower ones.
      offset = undefined
      for (const update of updates) {
        await hear(listener, update)
        offset = update.update_id + 1
      }
      failures = 0
    } catch (error) {
      if (signal.aborted) break
      shift.report(error)
      const known = error instanceof CapstanError ? error : undefined
      if (known?.code === 'TELEGRAM_CONFLICT' && !hasWarned) {
        hasWarned = true
        for (const chat of shift.audience)
          later(say(shift, chat, { title: 'This bot may not hear you', body: known.message }))
      }
      const pauseMs = known?.retryAfterMs ?? backOff(++failures, RETRY_MS.first, RETRY_MS.most)
      await sleep(pauseMs, undefined, { signal }).catch(() => {})
    }
  }
  await Promise.all(pending)
}

/** Only an outage has an update delivered again: any other fault would repeat for ever, and block those behind it. */
async function hear(listener: Listener, { callback_query: press, message }: Update): Promise<void> {
  try {
    if (press) await hearPress(listener, press)
    if (message) await hearMessage(listener, message)
  } catch (error) {
    if (isOutage(error)) throw error
    listener.report(error)
  }
}
