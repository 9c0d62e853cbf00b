import { z } from 'zod'

/** One entry of the `hooks` section. */
export function hookSchema({ text, count }: { text: z.ZodString; count: z.ZodInt }) {
  return z
    .strictObject({
      secret: text
        .regex(/^[\w-]{16,}$/, 'it needs 16 or more letters, digits, "-" or "_". Try: openssl rand -hex 24')
        .describe('16 or more letters, digits, - or _. It opens this hook and nothing else.'),
      graph: text.optional().describe('Is started with the alert as its input.'),
      run: text.optional().describe('The id of a run that is sent the alert.'),
      message: text.optional().describe('The name under which that run receives it.'),
      user: text.optional().describe('Whose run it is.'),
      maxAgeMs: count.optional().describe('An older alert is dropped. Default 60000.'),
    })
    .refine(
      ({ graph, run, message }) => (graph ? !run && !message : run && message),
      'it needs either graph, or run and message.',
    )
}
