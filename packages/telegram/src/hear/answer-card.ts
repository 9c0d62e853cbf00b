import { CapstanError, parseJson, redact } from '@capstan/core'
import type { Message } from 'grammy/types'
import type { Listener } from '../bot.ts'

const WORDS: Record<string, string> = { yes: 'true', no: 'false' }

/** Takes a reply to a request's card as its answer. False if what was replied to is no card. */
export async function answerCard({ runtime, memory }: Listener, message: Message, by: string): Promise<boolean> {
  const { chat, reply_to_message: card } = message
  const id = /\nRequest: (\w+)$/.exec(card?.text ?? '')?.[1]
  if (id === undefined) return false
  // A model's answer can end like a card, so the store says which messages are cards.
  const cards = await memory.read('card', id)
  if (!cards.some((sent) => sent.chat === chat.id && sent.messageId === card?.message_id)) {
    throw new CapstanError('REQUEST_CLOSED', 'That message shows no open request.', {
      hint: 'Send /status for those that are.',
    })
  }
  const text = redact(message.text ?? '').trim()
  if (!text) throw new CapstanError('INVALID_ANSWER', 'An answer must be text.')
  try {
    await runtime.answer(id, text, { by, wait: false })
  } catch (error) {
    const value = error instanceof CapstanError && error.code === 'INVALID_ANSWER' ? asJson(text) : undefined
    if (value === undefined) throw error
    await runtime.answer(id, value, { by, wait: false })
  }
  return true
}

function asJson(text: string): unknown {
  try {
    return parseJson(WORDS[text.toLowerCase()] ?? text)
  } catch {
    return undefined
  }
}
