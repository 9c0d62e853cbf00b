import { createOpenAI } from '@ai-sdk/openai'
import { OPENAI, openaiFetch } from '../subjects/openai-fetch.mjs'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** The model of the AI SDK and of Mastra. */
export function aiModel(nextCall, params) {
  if (!params.openai) return instantModel(nextCall)
  return createOpenAI({ ...OPENAI, fetch: openaiFetch(nextCall, params) })(OPENAI.model)
}

/** Answers at once and, unlike their mocks, records nothing. The engine has converted the history for it. */
function instantModel(nextCall) {
  return {
    specificationVersion: 'v4',
    provider: 'instant',
    modelId: 'instant',
    supportedUrls: {},
    async doGenerate() {
      const call = nextCall()
      const part = call
        ? { type: 'tool-call', toolCallId: call.id, toolName: call.name, input: JSON.stringify(call.args) }
        : { type: 'text', text: 'done' }
      return { content: [part], finishReason: { unified: call ? 'tool-calls' : 'stop' }, usage, warnings: [] }
    },
  }
}
