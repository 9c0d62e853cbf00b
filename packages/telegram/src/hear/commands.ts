import type { BotCommand, Chat } from 'grammy/types'
import type { Listener } from '../bot.ts'
import { closeCards, showCard } from '../cards.ts'
import { describePositions } from '../describe/positions.ts'
import { type Row, toLines } from '../describe/rows.ts'
import { describeStatus } from '../describe/status.ts'
import { say } from '../say.ts'

const MAX_CARDS = 5

/** The bot's menu. */
export const COMMANDS: BotCommand[] = [
  { command: 'status', description: 'Is all well? Shows open requests' },
  { command: 'positions', description: 'Holdings and profit' },
  { command: 'freeze', description: 'Stop all new trades' },
  { command: 'ask', description: 'Ask a question' },
]

export async function help(listener: Listener, chat: Chat): Promise<void> {
  const lines = COMMANDS.map(({ command, description }) => `/${command}  ${description}`)
  const last = chat.type === 'private' ? 'Any other text is a question.' : `This group's id is ${chat.id}.`
  await say(listener, chat.id, { title: 'Commands', body: [...lines, last].join('\n') })
}

/** The status, and the newest open requests again, as their cards may have scrolled away or never arrived. */
export async function showStatus(listener: Listener, chat: number): Promise<void> {
  const { runtime } = listener
  const status = await runtime.status()
  await say(listener, chat, describeStatus(status, await runtime.freezes()))
  for (const request of status.requests.slice(-MAX_CARDS)) {
    await showCard(listener, chat, request)
    // It may have closed before this card was recorded, and then no notice will edit it.
    const open = await runtime.requests({ runId: request.runId, user: request.user })
    if (!open.some(({ id }) => id === request.id)) await closeCards(listener, request.id, { status: 'closed' })
  }
}

export async function showPositions(listener: Listener, chat: number): Promise<void> {
  const { runtime, mode } = listener
  await say(listener, chat, describePositions(await runtime.positions({ mode }), mode))
}

/** Freezes every user in every mode. Lifting that is left to the console and the command. */
export async function freeze(listener: Listener, chat: number, reason: string): Promise<void> {
  const { cancelled, resting } = await listener.runtime.freeze({ reason })
  const body = toLines([
    ...resting.map((order): Row => ['STILL OPEN, cancel it at the venue', order]),
    ...cancelled.map((order): Row => ['Cancelled', order]),
    ['Still allowed', 'exits, cancels and repayments'],
    ['To lift it', 'use the console, or capstan unfreeze'],
  ])
  // A sandbox has its own store, and may have been started with a live bot's token.
  const title = listener.mode === 'sandbox' ? 'Trading is frozen, in the sandbox only' : 'Trading is frozen'
  listener.later(say(listener, chat, { title, body }))
}
