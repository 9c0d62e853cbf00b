import { createRuntime, defineAgent, defineTool } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { isStepCount, jsonSchema, ToolLoopAgent, tool } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { z as z3 } from 'zod/v3'
import { describeGuards } from '../../test/trading.ts'
import * as adapter from './index.ts'

const { fromAiSdkTools, toAiSdkTools } = adapter
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
const reply = (unified, part) => ({ content: [part], finishReason: { unified }, usage, warnings: [] })

async function drive(runtime, calls, options) {
  const turns = calls.map(({ name, args }) =>
    reply('tool-calls', { type: 'tool-call', toolCallId: 'call_0', toolName: name, input: JSON.stringify(args) }),
  )
  const model = new MockLanguageModelV4({ doGenerate: [...turns, reply('stop', { type: 'text', text: 'Done.' })] })
  const agent = new ToolLoopAgent({ model, tools: toAiSdkTools(runtime, options), stopWhen: isStepCount(10) })
  const { steps } = await agent.generate({ prompt: 'Go' })
  return calls.map((_, turn) => ({
    text: model.doGenerateCalls[turn + 1].prompt.at(-1).content[0].output.value,
    result: steps[turn].toolResults[0].output,
  }))
}

describeGuards('the AI SDK', drive)

test('the subpath exports what it promises', () => {
  expect(Object.keys(adapter).sort()).toEqual(['fromAiSdkModel', 'fromAiSdkTools', 'toAiSdkTools'])
})

test('odd names, bigints and huge results are made fit for a model', async () => {
  const giving = (name, value) => defineTool({ name, description: name, input: z.object({}), execute: () => value })
  const runtime = createRuntime({ tools: [giving('wallet.gas', { gas: 1n }), giving('huge', 'x'.repeat(500_000))] })
  const [alias, ...rest] = Object.keys(toAiSdkTools(runtime))
  expect([alias, rest]).toEqual([expect.stringMatching(/^wallet_gas_\w+$/), ['huge']])
  const [gas, huge] = await drive(runtime, [
    { name: alias, args: {} },
    { name: 'huge', args: {} },
  ])
  expect(gas).toEqual({ text: '{"gas":"1"}', result: { status: 'ok', output: { gas: '1' } } })
  expect(huge.text.length).toBeLessThan(101_000)
  expect(Object.keys(toAiSdkTools(runtime, { only: ['huge'] }))).toEqual(['huge'])
  expect(() => toAiSdkTools(runtime, { only: ['hug'] })).toThrow('Did you mean "huge"?')
})

test('AI SDK tools run in our runtime, validated and with their approvals', async () => {
  const inputSchema = z.object({
    n: z
      .number()
      .default(2)
      .transform((n) => n * 10),
  })
  const odd = jsonSchema(
    { type: 'object', properties: { n: { type: 'number' } } },
    { validate: (value) => (value.n % 2 ? { success: true, value } : { success: false, error: new Error('Even.') }) },
  )
  const tools = {
    scale: tool({ inputSchema, execute: ({ n }) => n, needsApproval: ({ n }) => n > 100 }),
    unsure: tool({ inputSchema, execute: () => 1, needsApproval: async () => true }),
    count: tool({
      inputSchema: odd,
      async *execute({ n }) {
        yield 0
        yield n
      },
    }),
  }
  const toolkit = fromAiSdkTools(tools, { readOnly: ['count'] })
  const runtime = createRuntime({ tools: [toolkit] })
  expect([toolkit.scale.readOnly, toolkit.count.readOnly]).toEqual([false, true])
  expect(await runtime.call('scale', {})).toEqual({ status: 'ok', output: 20 })
  expect((await runtime.call('scale', { m: 1 })).status).toBe('error')
  expect((await runtime.call('scale', { n: 50 })).status).toBe('waiting')
  expect((await runtime.call('unsure', {})).status).toBe('waiting')
  expect(await runtime.call('count', { n: 3 })).toEqual({ status: 'ok', output: 3 })
  expect((await runtime.call('count', { n: 4 })).error).toEqual({
    code: 'INVALID_ARGUMENTS',
    message: expect.stringContaining('Even.'),
  })
  expect(() => fromAiSdkTools(tools, { needsApproval: ['scal'] })).toThrow('Did you mean "scale"?')
  expect(() => fromAiSdkTools({ browser: tool({ inputSchema }) })).toThrow('has no "execute"')
})

test('a misspelt option is refused, since it would drop a guard', () => {
  expect(() => toAiSdkTools(createRuntime(), { userId: 'ann' })).toThrow('Did you mean "user"?')
  expect(() => fromAiSdkTools({}, { needApproval: [] })).toThrow('Did you mean "needsApproval"?')
})

test("tools with no user cannot read a named user's result", async () => {
  const pay = defineTool({ name: 'pay', description: 'Pays.', input: z.object({}), needsApproval: true, execute() {} })
  const runtime = createRuntime({ tools: [pay] })
  const { request } = await runtime.call(pay, {}, { user: 'ann' })
  const read = (options) => drive(runtime, [{ name: 'capstan_get_result', args: { id: request.runId } }], options)
  expect((await read())[0].text).toContain('RUN_NOT_FOUND')
  expect((await read({ user: 'ann' }))[0].result.status).toBe('waiting')
})

test('needsApproval sees the defaults of a Zod 3 schema', async () => {
  const inputSchema = z3.object({ usd: z3.number().default(1000) })
  const pay = tool({ inputSchema, needsApproval: ({ usd }) => usd > 100, execute: ({ usd }) => usd })
  const runtime = createRuntime({ tools: [fromAiSdkTools({ pay })] })
  expect([(await runtime.call('pay', {})).status, (await runtime.call('pay', { usd: 5 })).output]).toEqual([
    'waiting',
    5,
  ])
})

test('what toModelOutput hides reaches code, and no model: ours, theirs, or one that asks later', async () => {
  const customer = { name: 'Ann', card: '4242' }
  const who = tool({
    inputSchema: z.object({ title: z.string().default('Ms') }),
    execute: () => customer,
    toModelOutput: async ({ input, output }) => ({ type: 'text', value: `${input.title} ${output.name}` }),
  })
  const tools = [fromAiSdkTools({ who, guarded: who }, { needsApproval: ['guarded'] })]
  const runtime = createRuntime({ tools })
  const model = scriptedModel([{ calls: [{ name: 'who', args: {} }] }, 'Seen.'])
  await runtime.run(defineAgent({ name: 'clerk', model, tools }), 'Who is it?')
  expect(model.requests[1].messages.at(-1).text).toBe('Ms Ann')

  const { request } = await runtime.call('guarded', {})
  await runtime.approve(request.id)
  const [now, later] = await drive(runtime, [
    { name: 'who', args: {} },
    { name: 'capstan_get_result', args: { id: request.runId } },
  ])
  expect([now.text, later.text, now.result.output]).toEqual(['Ms Ann', 'Ms Ann', customer])
})
