import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { readTime } from './read-time.ts'

/** The tool `general_get_time`. */
export function getTime(homeZone: string) {
  const count = z.number().int().min(-100_000).max(100_000).optional()
  return defineTool({
    name: 'general_get_time',
    description:
      'The current date, time and weekday in a time zone (today, now). Also converts a given time between zones, and adds or subtracts time.',
    input: z.object({
      timeZone: z.string().default(homeZone).describe('The zone of the answer, such as "Asia/Tokyo".'),
      time: z.string().optional().describe('An ISO 8601 date or time. Leave it out for now.'),
      fromTimeZone: z.string().optional().describe('The zone of `time`, if that has no offset. Default: timeZone.'),
      add: z
        .object({ years: count, months: count, weeks: count, days: count, hours: count, minutes: count })
        .optional()
        .describe('Negative numbers go back.'),
    }),
    pure: true,
    async execute({ timeZone, time, fromTimeZone = timeZone, add = {} }, ctx) {
      const { zone } = await readTime(undefined, timeZone, ctx.now())
      const moment = (await readTime(time, fromTimeZone, ctx.now())).setZone(zone).plus(add).setLocale('en')
      return {
        time: moment.toJSDate().toISOString(),
        local: moment.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ"),
        timeZone,
        weekday: moment.toFormat('cccc'),
        unixSeconds: moment.toUnixInteger(),
      }
    },
  })
}
