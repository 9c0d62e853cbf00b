import { CapstanError, inertText } from '@capstan/core'
import type { Chat, User } from 'grammy/types'
import type { Bot } from '../bot.ts'

/** Who sent it is what counts, and never the chat that it was sent in. */
export const isListed = ({ users }: Bot, { id }: User): boolean => users.includes(id)

/** A person, for the record. */
export const nameOf = ({ id, first_name }: User): string => `${inertText(first_name, 40)} (Telegram ${id})`

/** This is also how an owner learns their own id, and their group's. */
export function reportStranger(bot: Bot, from: User, chat: Chat | undefined): void {
  const where = chat && chat.type !== 'private' ? ` in the group ${chat.id}` : ''
  const hint = `If that is you, add ${from.id} to the bot's users.`
  bot.report(new CapstanError('TELEGRAM_STRANGER', `${nameOf(from)} was ignored${where}.`, { hint }))
}
