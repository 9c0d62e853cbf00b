import type { InlineKeyboardButton } from 'grammy/types'
import type { Shift } from './bot.ts'
import type { Sent } from './memory.ts'
import { type Page, toMessage, toPages } from './pages.ts'

/** Sends a text of any length, and gives the last message of it, which has the buttons. */
export async function say(
  shift: Shift,
  chat: number,
  whole: Page,
  buttons: InlineKeyboardButton[] = [],
): Promise<Sent> {
  const { pages } = toPages(whole)
  const sent: Sent[] = []
  for (const page of pages) {
    const { text, ...format } = toMessage(page)
    const keyboard = page === pages.at(-1) && buttons.length > 0 ? { reply_markup: { inline_keyboard: [buttons] } } : {}
    const message = await shift.client.inTurn(
      chat,
      (api, signal) => api.sendMessage(chat, text, { ...format, ...keyboard }, signal),
      shift.signal,
    )
    sent.push({ chat, messageId: message.message_id, page })
  }
  return sent.at(-1) as Sent
}
