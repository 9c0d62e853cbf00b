import { CapstanError, type Notice } from '@capstan/core'
import type { Shift } from './bot.ts'
import { closeCards, showCard } from './cards.ts'
import { isRefusal } from './client.ts'
import { describeNotice } from './describe/notice.ts'
import { say } from './say.ts'

/** A new bot tells of no older notices than this, apart from requests that are still open. */
const LOOK_BACK_MS = 600_000

/** Brings one notice to every chat that lacks it. After a failure it is given the notice again. */
export async function notify(shift: Shift, notice: Notice): Promise<void> {
  const { runtime, memory } = shift
  if (notice.type === 'request.closed') return closeCards(shift, notice.requestId, notice)
  if (notice.type === 'request.opened') {
    const open = await runtime.requests({ runId: notice.runId, user: notice.user })
    const request = open.find(({ id }) => id === notice.requestId)
    if (!request) return
    const served = (await memory.read('card', request.id)).map(({ chat }) => chat)
    return toAudience(shift, served, (chat) => showCard(shift, chat, request))
  }
  if (notice.at < (await firstUse(shift)) - LOOK_BACK_MS) return
  await toAudience(shift, await memory.read('notice', notice.id), async (chat) => {
    await say(shift, chat, describeNotice(notice))
    await memory.add('notice', notice.id, chat)
  })
  await memory.forget('notice', notice.id)
}

/** When the bot first worked for this project. */
export async function firstUse({ memory }: Shift): Promise<number> {
  const [since] = await memory.read('since', '')
  if (since === undefined) await memory.add('since', '', Date.now())
  return since ?? Date.now()
}

/** A chat that is closed to the bot, or slow, holds up no other. */
async function toAudience(shift: Shift, served: number[], send: (chat: number) => Promise<void>): Promise<void> {
  async function sendTo(chat: number): Promise<void> {
    try {
      await send(chat)
    } catch (error) {
      if (!isRefusal(error)) throw error
      const hint = chat > 0 ? 'That user must open the bot and send /start.' : 'Check that the bot is in that group.'
      shift.report(new CapstanError(error.code, `Chat ${chat} gets no notices. ${error.message}`, { hint }))
    }
  }
  const results = await Promise.allSettled(shift.audience.filter((chat) => !served.includes(chat)).map(sendTo))
  for (const result of results) if (result.status === 'rejected') throw result.reason
}
