import { CapstanError } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { NodeContext } from '../graph/context.ts'

/** A system prompt, or a function that writes one. The function is called once in a run, and its text is journaled. */
export type Instructions =
  string | ((run: { user: string | undefined; now: Date; signal: AbortSignal }) => string | Promise<string>)

/** Calls an agent's function, as a step. */
export function writeInstructions(
  ctx: NodeContext,
  name: string,
  write: Exclude<Instructions, string>,
): Promise<string> {
  return ctx.step('instructions', async ({ signal }) => {
    const text = await write({ user: ctx.user, now: await ctx.now(), signal })
    if (typeof text === 'string') return redact(text)
    throw new CapstanError('INVALID_GRAPH', `The instructions of the agent "${name}" must return text.`)
  })
}
