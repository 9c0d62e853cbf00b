import { redact } from '@capstan/core'
import type { MessageEntity } from 'grammy/types'

/** Telegram takes 4,096 characters. The rest is for the title, which an edit may lengthen. */
const BODY_CHARS = 3800
const MAX_PAGES = 4
const CUT = '\n[Cut short. The console shows all of it.]'
const UNSEEN = /[^\n\P{Cc}]|[\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu
const EMOJI_JOINTS = /(?<=\p{Extended_Pictographic}\p{Emoji_Modifier}?)(\uFE0F\u200D?|\u200D)/gu

/** One message. The title is ours, and the body may be anyone's. */
export interface Page {
  title: string
  body: string
}

/** A text as messages that fit, without secrets, and with invisible characters spelt out. */
export function toPages({ title, body }: Page): { pages: Page[]; isWhole: boolean } {
  let rest = redact(body)
    .slice(0, BODY_CHARS * MAX_PAGES * 4)
    .replace(/\r\n/g, '\n')
    .replaceAll('\t', '  ')
    .replace(EMOJI_JOINTS, '')
    .replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .trimEnd()
  const bodies: string[] = []
  do {
    const end = endOfPage(rest)
    bodies.push(rest.slice(0, end))
    rest = rest.slice(end)
  } while (rest && bodies.length < MAX_PAGES)
  const isWhole = rest === '' && body.length <= BODY_CHARS * MAX_PAGES * 4
  if (!isWhole) bodies.push(bodies.pop() + CUT)
  const titleOf = (at: number): string => (bodies.length > 1 ? `${title} (${at + 1}/${bodies.length})` : title)
  return { pages: bodies.map((body, at) => ({ title: titleOf(at), body: body.trimEnd() })), isWhole }
}

function endOfPage(text: string): number {
  if (text.length <= BODY_CHARS) return text.length
  const lineEnd = text.lastIndexOf('\n', BODY_CHARS - 1) + 1
  if (lineEnd > BODY_CHARS / 2) return lineEnd
  return text.slice(0, BODY_CHARS).isWellFormed() ? BODY_CHARS : BODY_CHARS - 1
}

/** No markup is parsed. The body is a code block, in which Telegram makes no link, mention or command of anything. */
export function toMessage({ title, body }: Page): {
  text: string
  entities: MessageEntity[]
  link_preview_options: { is_disabled: true }
} {
  const entities: MessageEntity[] = [{ type: 'bold', offset: 0, length: title.length }]
  if (body) entities.push({ type: 'pre', offset: title.length + 1, length: body.length })
  return { text: body ? `${title}\n${body}` : title, entities, link_preview_options: { is_disabled: true } }
}
