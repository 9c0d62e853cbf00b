// The exchange toolkit inside a Vercel AI SDK app. The limits and the approvals come with it.
import { createRuntime, spendPolicy } from '@capstan/core'
import { toAiSdkTools } from '@capstan/interop/ai-sdk'
import { startExchange } from '@capstan/sandbox'
import { cexToolkit } from '@capstan/toolkit-cex'
import { generateText, isStepCount } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'

const exchange = await startExchange()
const runtime = createRuntime({
  tools: [cexToolkit(exchange.toolkitOptions)],
  policy: spendPolicy({ askAboveUsd: '50', maxPerActionUsd: '500' }),
})

// Stands in for a real model: it tries to buy for 20, 100 and 900 USDT.
const costs = ['20', '100', '900']
const model = new MockLanguageModelV4({
  doGenerate: costs.map((cost) => {
    const input = JSON.stringify({ symbol: 'BTC/USDT', side: 'buy', type: 'market', cost })
    return {
      content: [{ type: 'tool-call', toolCallId: cost, toolName: 'cex_place_order', input }],
      finishReason: { unified: 'tool-calls', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    }
  }),
})

const tools = toAiSdkTools(runtime, {
  onApproval(request) {
    console.log(`Asked, and approved: ${request.summary}`) // A real app would show a dialog here.
    return true
  },
})
const { steps } = await generateText({ model, tools, prompt: 'Buy some BTC.', stopWhen: isStepCount(costs.length) })

for (const { toolCallId, output } of steps.flatMap((step) => step.staticToolResults)) {
  console.log(`${toolCallId} USDT: ${output.status}${output.status === 'denied' ? `. ${output.reason}` : ''}`)
}
console.log(`Orders on the sandbox exchange: ${exchange.orders().length}`)
await runtime.close()
await exchange.close()
