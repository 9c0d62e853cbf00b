import { fetchJson, type Notice, type Notifier, redact, registerSecret, toJson } from '@capstan/core'
import type { Settings } from '../config/settings.ts'
import { describeNotice } from '../render/notice.ts'
import { note } from '../terminal/output.ts'

const MAX_CHAT_CHARS = 1900
const SUPPRESS_EMBEDS = 4

/** Where a worker sends notices. The store remembers by these names how far each has come, so they must not change. */
export function notifiersOf({ config, flags: { user } }: Settings): Record<string, Notifier> {
  const { webhook, headers } = config.notify ?? {}
  const log: Notifier = (notice) => {
    if (user === undefined || (notice.user ?? user) === user) note(describeNotice(notice), 'bold')
  }
  return {
    [user === undefined ? 'log' : `log of ${user}`.slice(0, 200)]: log,
    ...(webhook && { webhook: postTo(webhook, headers) }),
  }
}

function postTo(webhook: string, headers: Record<string, string> = {}): Notifier {
  const url = new URL(webhook)
  const token = url.pathname.split('/').findLast((part) => part.length >= 16)
  for (const secret of [webhook, token, ...Object.values(headers)]) registerSecret(secret)
  return (notice, { signal }) =>
    fetchJson(url, { service: 'The webhook', headers, body: webhookBody(url, notice), signal })
}

/** The notice as JSON, or as a message for Slack or Discord that can ping nobody and fetch no link. */
export function webhookBody({ hostname }: URL, notice: Notice): unknown {
  const text = redact(describeNotice(notice)).slice(0, MAX_CHAT_CHARS).toWellFormed()
  if (hostname === 'hooks.slack.com') {
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    return { text: escaped, mrkdwn: false, unfurl_links: false, unfurl_media: false }
  }
  if (/(^|\.)discord(app)?\.com$/.test(hostname)) {
    const content = text.replace(/[\\[\]*_~`|<]/g, '\\$&').slice(0, 2000)
    return { content: content.toWellFormed(), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }
  }
  return JSON.parse(redact(toJson(notice)))
}
