const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }

/** A language model for the AI SDK and Mastra that answers at once and, unlike their mocks, records nothing. */
export function instantModel(nextCall) {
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
