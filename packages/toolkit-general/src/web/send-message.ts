import { CapstanError, checkOptions, defineTool, fetchJson, redact, registerSecret } from '@capstan/core'
import { z } from 'zod'

/** A Slack or Discord webhook. `kind` is needed only where the URL's host does not tell. */
export type Webhook = string | { url: string; kind?: 'slack' | 'discord' }

/** The tool `general_send_message`. A model picks a webhook by name, and never sees or gives a URL. */
export function sendMessage(webhooks: Readonly<Record<string, Webhook>>) {
  const targets = new Map(Object.entries(webhooks).map(([name, webhook]) => [name, toTarget(name, webhook)]))
  const names = [...targets.keys()]
  const channel = z.enum(names)
  return defineTool({
    name: 'general_send_message',
    description: "Sends a message or alert to the user's Slack or Discord channel.",
    input: z.object({
      text: z.string().trim().min(1).max(2000),
      to: names.length === 1 ? channel.default(names[0] as string) : channel,
    }),
    async execute({ text, to }, { signal }) {
      const { url, kind } = targets.get(to) as Target
      const safe = redact(text)
      // Neither form lets a message ping a whole channel, or makes the service fetch a link in it.
      const body =
        kind === 'slack'
          ? {
              text: safe.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
              unfurl_links: false,
              unfurl_media: false,
            }
          : { content: safe, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }
      await fetchJson(url, { service: `The webhook "${to}"`, body, signal })
      return { sent: true, to }
    },
  })
}

const SUPPRESS_EMBEDS = 4

type Target = { url: URL; kind: 'slack' | 'discord' }

function toTarget(name: string, webhook: Webhook): Target {
  const given = typeof webhook === 'string' ? { url: webhook } : webhook
  checkOptions(given, ['url', 'kind'], { of: `the webhook "${name}"` })
  const url = URL.parse(given?.url)
  const host = /(?:^|\.)(slack|discord)(?:app)?\.com$/.exec(url?.hostname ?? '')?.[1]
  const kind = given?.kind ?? host ?? name
  if (!url || !/^https?:$/.test(url.protocol) || (kind !== 'slack' && kind !== 'discord')) {
    throw new CapstanError('INVALID_OPTION', `The webhook "${name}" is not a Slack or Discord URL.`, {
      hint: `For another host, give { url, kind: 'slack' } or { url, kind: 'discord' }.`,
    })
  }
  for (const secret of [given.url, url.pathname.split('/').findLast((part) => part.length >= 16)])
    registerSecret(secret)
  // Without this, Discord answers before it knows whether the message was saved.
  if (kind === 'discord') url.searchParams.set('wait', 'true')
  return { url, kind }
}
