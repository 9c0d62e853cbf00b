import { z } from 'zod'
import {
  type AgentOptions,
  createRuntime,
  defineAgent,
  defineTool,
  type Message,
  type RuntimeOptions,
} from '../src/index.ts'
import { scriptedModel } from '../src/testing/index.ts'

/** A read-only tool that gives 65000 for any symbol. */
export const price = defineTool({
  name: 'price',
  description: 'The price of a coin.',
  input: z.object({ symbol: z.string() }),
  readOnly: true,
  execute: ({ symbol }) => ({ symbol, price: '65000' }),
})

/** A scripted reply that makes one call. */
export const call = (name: string, args: unknown = {}) => ({ calls: [{ name, args }] })

/** An agent on a scripted model, with a runtime for it. */
export function setUpAgent(
  script: Parameters<typeof scriptedModel>[0],
  {
    contextTokens,
    runtime: more,
    ...options
  }: Partial<AgentOptions> & { contextTokens?: number; runtime?: RuntimeOptions } = {},
) {
  const model = scriptedModel(script, { contextTokens })
  const agent = defineAgent({ name: 'helper', model, tools: [price], ...options })
  const runtime = createRuntime({ graphs: [agent], ...more })
  return { model, agent, runtime, ask: (text = 'Go.', thread?: string) => runtime.run(agent, text, { thread }) }
}

/** Whether a provider would take this history: it starts with the user, and each call is followed by its result. */
export function isValidHistory(messages: readonly Message[]): boolean {
  const open: string[] = []
  for (const message of messages) {
    if (message.role === 'tool' ? open.shift() !== message.callId : open.length > 0) return false
    if (message.role === 'assistant') open.push(...message.calls.map(({ id }) => id))
  }
  return open.length === 0 && messages[0]?.role === 'user'
}
