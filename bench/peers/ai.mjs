import { isStepCount, jsonSchema, ToolLoopAgent, tool } from 'ai'
import { z } from 'zod'
import { conversation, TOOL_DESCRIPTION, toolNames } from '../subjects/workload.mjs'
import { aiModel } from './ai-model.mjs'

export function agent(params) {
  const { nextCall, execute, measured } = conversation(params)
  // Tuned, its schemas are plain JSON Schema, which it neither converts nor checks.
  const schema = () =>
    params.tuned
      ? jsonSchema({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] })
      : z.object({ n: z.number() })
  const tools = Object.fromEntries(
    toolNames(params.tools).map((name) => [
      name,
      tool({ description: TOOL_DESCRIPTION, inputSchema: schema(), execute }),
    ]),
  )
  const loop = new ToolLoopAgent({ model: aiModel(nextCall, params), tools, stopWhen: isStepCount(params.size + 1) })
  return measured(async () => (await loop.generate({ prompt: 'Go' })).text)
}
