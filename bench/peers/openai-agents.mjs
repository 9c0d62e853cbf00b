import { Agent, OpenAIResponsesModel, Runner, setTracingDisabled, tool, Usage } from '@openai/agents'
import { OpenAI } from 'openai'
import { z } from 'zod'
import { OPENAI, openaiFetch } from '../subjects/openai-fetch.mjs'
import { conversation, TOOL_DESCRIPTION, toolNames } from '../subjects/workload.mjs'

setTracingDisabled(true)

export function agent(params) {
  const { nextCall, execute, measured } = conversation(params)
  const instant = {
    async getResponse() {
      const call = nextCall()
      const item = call
        ? { type: 'function_call', callId: call.id, name: call.name, arguments: JSON.stringify(call.args) }
        : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] }
      return { usage: new Usage(), output: [{ ...item, status: 'completed' }] }
    },
  }
  const tools = toolNames(params.tools).map((name) =>
    tool({ name, description: TOOL_DESCRIPTION, parameters: z.object({ n: z.number() }), execute }),
  )
  const client = new OpenAI({ ...OPENAI, fetch: openaiFetch(nextCall, params) })
  const model = params.openai ? new OpenAIResponsesModel(client, OPENAI.model) : instant
  const loop = new Agent({ name: 'agent', model, tools })
  const runner = new Runner({ tracingDisabled: true })
  return measured(async () => (await runner.run(loop, 'Go', { maxTurns: params.size + 1 })).finalOutput)
}
