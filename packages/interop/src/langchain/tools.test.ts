import { createRuntime, defineTool } from '@capstan/core'
import { AIMessage, ToolMessage } from '@langchain/core/messages'
import { tool } from '@langchain/core/tools'
import { Command, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph'
import { createAgent, fakeModel } from 'langchain'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { describeGuards } from '../../test/trading.ts'
import * as adapter from './index.ts'

const { fromLangChainTools, toLangChainTools } = adapter

describeGuards('LangChain', async (runtime, calls, options) => {
  const model = fakeModel()
  for (const [turn, call] of calls.entries()) model.respondWithTools([{ ...call, id: `call_${turn}` }])
  model.respond(new AIMessage('Done.'))
  const agent = createAgent({ model, tools: toLangChainTools(runtime, options) })
  const { messages } = await agent.invoke({ messages: [{ role: 'user', content: 'Go' }] })
  return messages.filter(ToolMessage.isInstance).map(({ content, artifact }) => ({ text: content, result: artifact }))
})

test('the subpath exports what it promises', () => {
  expect(Object.keys(adapter).sort()).toEqual(['fromLangChainTools', 'toLangChainTools'])
})

test('LangChain tools run in our runtime, and come back out as they went in', async () => {
  const schema = z.object({
    n: z
      .number()
      .refine((n) => n !== 13)
      .default(2)
      .transform((n) => n * 10),
  })
  const failure = new ToolMessage({ content: 'No luck.', status: 'error', tool_call_id: 'a' })
  const foreign = [
    tool(({ n }) => ({ n }), { name: 'scale', description: 'Scales.', schema }),
    tool((text) => text.toUpperCase(), { name: 'shout', description: 'Shouts.' }),
    tool(() => failure, { name: 'fail', description: 'Fails.', schema: { type: 'object', properties: {} } }),
    tool(() => 'gone', { name: 'wipe', description: 'Wipes.', schema }),
  ]
  const runtime = createRuntime({ tools: fromLangChainTools(foreign, { needsApproval: ['wipe'] }) })
  expect(await runtime.call('scale', {})).toEqual({ status: 'ok', output: { n: 20 } })
  expect((await runtime.call('scale', { n: 13 })).error.code).toBe('INVALID_ARGUMENTS')
  expect((await runtime.call('scale', { m: 1 })).status).toBe('error')
  expect(await runtime.call('shout', { input: 'hi' })).toEqual({ status: 'ok', output: 'HI' })
  expect((await runtime.call('fail', {})).error).toEqual({ code: 'TOOL_FAILED', message: 'No luck.' })
  expect((await runtime.call('wipe', {})).status).toBe('waiting')
  expect(await toLangChainTools(runtime)[0].invoke({ n: 3 })).toBe('{"n":30}')
})

test("a node that LangGraph replays gets its calls' first results, and a later turn makes new calls", async () => {
  let paid = 0
  const pay = defineTool({ name: 'pay', description: 'Pays.', input: z.object({}), execute: () => ++paid })
  const [exported] = toLangChainTools(createRuntime({ tools: [pay] }))
  const call = { type: 'tool_call', id: 'call_0', name: 'pay', args: {} }
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('work', async (_, config) => {
      const replies = [await exported.invoke(call, config), await exported.invoke(call, config)]
      interrupt('Go on?')
      return { messages: [new AIMessage(replies.map(({ content }) => content).join())] }
    })
    .addEdge(START, 'work')
    .compile({ checkpointer: new MemorySaver() })
  async function turn(thread_id) {
    await graph.invoke({ messages: [] }, { configurable: { thread_id } })
    const { messages } = await graph.invoke(new Command({ resume: 'yes' }), { configurable: { thread_id } })
    return messages.at(-1).content
  }
  expect([await turn('a'), await turn('a'), await turn('b'), paid]).toEqual(['1,2', '3,4', '5,6', 6])
})
