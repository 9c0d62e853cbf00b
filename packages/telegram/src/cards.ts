import { inertText, type RunRequest } from '@capstan/core'
import type { InlineKeyboardButton } from 'grammy/types'
import type { Shift } from './bot.ts'
import { isRefusal } from './client.ts'
import { describeRequest } from './describe/request.ts'
import { toMessage, toPages } from './pages.ts'
import { say } from './say.ts'

const VERDICTS: Record<string, string> = {
  expired: 'Expired: nothing was sent',
  withdrawn: 'Withdrawn: its run was cancelled',
}

/** Shows a request in a chat. What cannot be shown in full cannot be approved there. */
export async function showCard(shift: Shift, chat: number, request: RunRequest): Promise<void> {
  const { id, kind } = request
  const page = describeRequest(request)
  const buttons: InlineKeyboardButton[] = []
  if (kind === 'approval' && toPages(page).isWhole) buttons.push({ text: 'Approve', callback_data: `approve:${id}` })
  if (kind === 'approval') buttons.push({ text: 'Reject', callback_data: `reject:${id}` })
  await shift.memory.add('card', id, await say(shift, chat, page, buttons))
}

/** Heads each card of a request with what became of it, and takes its buttons away. */
export async function closeCards(
  shift: Shift,
  id: string,
  { status, by }: { status: string; by?: string },
): Promise<void> {
  const word = VERDICTS[status] ?? status.replace(/^./, (first) => first.toUpperCase())
  // A name is outside text, and Telegram would make a link of one with a dot, a slash or an at sign.
  const title = by ? `${word} by ${inertText(by, 100).replace(/[./@]/g, ' ')}` : word
  for (const { chat, messageId, page } of await shift.memory.read('card', id)) {
    const { text, ...format } = toMessage({ title, body: page.body })
    // An edit is refused when it is a repeat, or its message was deleted.
    await shift.client
      .inTurn(chat, (api, signal) => api.editMessageText(chat, messageId, text, format, signal), shift.signal)
      .catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)))
  }
  await shift.memory.forget('card', id)
}
