import { toErrorInfo } from '@capstan/core'
import type { Message } from 'grammy/types'
import { isOutage, type Listener } from '../bot.ts'
import { say } from '../say.ts'
import { answerCard } from './answer-card.ts'
import { freeze, help, showPositions, showStatus } from './commands.ts'
import { isListed, nameOf, reportStranger } from './people.ts'
import { ask } from './questions.ts'

const COMMAND = /^\/(\w+)(?:@(\w+))?(?:\s+(.*))?$/s

/** Acts on a listed user's message. In a group, only commands and replies to the bot are meant for it. */
export async function hearMessage(listener: Listener, message: Message): Promise<void> {
  const { chat, from, text = '' } = message
  const [, command, addressee = listener.username, rest = ''] = COMMAND.exec(text.trim()) ?? []
  const isReply = message.reply_to_message?.from?.id === listener.id
  if (!from || addressee.toLowerCase() !== listener.username.toLowerCase()) return
  if (chat.type !== 'private' && !command && !isReply) return
  if (!isListed(listener, from)) return reportStranger(listener, from, chat)

  const by = nameOf(from)
  const refuse = (error: unknown) =>
    say(listener, chat.id, { title: 'That did not work', body: toErrorInfo(error).message })
  const reply = (work: Promise<unknown>): void => listener.later(work.catch(refuse))
  // Someone else's words must not act with a listed user's rights.
  if (message.forward_origin || message.via_bot)
    return reply(refuse('A forwarded message is not acted on. Type it yourself.'))
  try {
    if (!command && isReply && (await answerCard(listener, message, by))) return
    switch (command?.toLowerCase() ?? (chat.type === 'private' && text ? 'ask' : 'help')) {
      case 'ask':
        return await ask(listener, message, command ? rest : text)
      case 'freeze':
        return await freeze(listener, chat.id, rest ? `${rest}, said ${by}` : `${by} froze it`)
      case 'status':
        return reply(showStatus(listener, chat.id))
      case 'positions':
        return reply(showPositions(listener, chat.id))
      default:
        return reply(help(listener, chat))
    }
  } catch (error) {
    if (isOutage(error)) throw error
    reply(refuse(error))
  }
}
