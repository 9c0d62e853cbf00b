import { toErrorInfo } from '@capstan/core'
import type { CallbackQuery } from 'grammy/types'
import { isOutage, type Listener } from '../bot.ts'
import { isRefusal } from '../client.ts'
import { isListed, nameOf, reportStranger } from './people.ts'

const MAX_TOAST_CHARS = 200

/** Records a press of Approve or Reject. The runtime closes a request once, however often it is told to. */
export async function hearPress(listener: Listener, press: CallbackQuery): Promise<void> {
  const toast = await decide(listener, press).catch((error: unknown) =>
    isOutage(error) ? Promise.reject(error) : toErrorInfo(error).message,
  )
  const text = toast.slice(0, MAX_TOAST_CHARS).toWellFormed()
  const answered = listener.client.call(
    (api, signal) => api.answerCallbackQuery(press.id, { text }, signal),
    listener.signal,
  )
  // Telegram takes no answer to a press that is old, or was answered before.
  listener.later(answered.catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error))))
}

async function decide(listener: Listener, { from, data = '', message }: CallbackQuery): Promise<string> {
  const { runtime } = listener
  if (!isListed(listener, from)) {
    reportStranger(listener, from, message?.chat)
    return 'You are not one of this bot’s users. Nothing was done.'
  }
  const [, verb, id] = /^(approve|reject):(\w+)$/.exec(data) ?? []
  const request = (await runtime.requests({ kind: 'approval' })).find((open) => open.id === id)
  if (!request) return 'This request is no longer open, so this press did nothing.'
  const options = { by: nameOf(from), wait: false }
  await (verb === 'approve' ? runtime.approve(request.id, options) : runtime.reject(request.id, options))
  return 'Received. The card will show what became of it.'
}
