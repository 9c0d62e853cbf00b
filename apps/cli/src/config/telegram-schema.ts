import { z } from 'zod'

/** The `telegram` section. Ids are read as text, so that a name in their place gets its own explanation. */
export function telegramSchema({ text, url }: { text: z.ZodString; url: z.ZodURL }) {
  const user = text.regex(
    /^[1-9]\d{0,14}$/,
    'give each numeric id, as in [111, 222], and no name. To learn yours, set users to [], write to the bot and read the log.',
  )
  return z.strictObject({
    token: text
      .regex(/^\d+:[\w-]{8,}$/, 'a token is digits, a colon and a key, as BotFather gave it.')
      .describe('From BotFather.'),
    users: z.array(user).describe("The ids of the only people who are heard. Each has the operator's rights."),
    group: text
      .regex(/^-[1-9]\d{0,14}$/, "a group's id is a negative number. Send /help in the group to learn it.")
      .optional()
      .describe('The id of a group that gets the notices; /help there shows it. Default: each user, in private.'),
    baseUrl: url.optional().describe('Another address for the Bot API.'),
  })
}
