import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { readTime } from './read-time.ts'

/** The tool `general_get_time_between`. */
export function getTimeBetween(homeZone: string) {
  return defineTool({
    name: 'general_get_time_between',
    description:
      'How many days, hours and minutes lie between two dates or times: how long until or since. Negative when `to` is earlier.',
    input: z.object({
      from: z.string().optional().describe('An ISO 8601 date or time. Leave it out for now.'),
      to: z.string().describe('An ISO 8601 date or time, or "now".'),
      timeZone: z.string().default(homeZone),
    }),
    pure: true,
    async execute({ from, to, timeZone }, ctx) {
      const [start, end] = [await readTime(from, timeZone, ctx.now()), await readTime(to, timeZone, ctx.now())]
      const { days, hours, minutes } = end.diff(start, ['days', 'hours', 'minutes', 'seconds'])
      return { days, hours, minutes, totalSeconds: Math.trunc(end.diff(start).as('seconds')) }
    },
  })
}
