import { expect, test } from 'vitest'
import { webhookBody } from './notifiers.ts'

const notice = { id: 'n', seq: 1, at: 0, type: 'trading.frozen', summary: '<!channel> @everyone [a](http://b)\nDone.' }

test('outside text in a notice pings nobody and makes no link', () => {
  expect(webhookBody(new URL('https://hooks.slack.com/services/x'), notice)).toMatchObject({
    text: '1970-01-01T00:00:00Z trading.frozen: &lt;!channel&gt; @everyone [a](http://b) Done.',
    mrkdwn: false,
  })
  expect(webhookBody(new URL('https://discord.com/api/webhooks/x'), notice)).toMatchObject({
    content: expect.stringContaining('\\[a\\](http://b)'),
    allowed_mentions: { parse: [] },
  })
  expect(webhookBody(new URL('https://example.com/hook'), notice)).toEqual(notice)
})
