// An agent that answers a price question from the sandbox exchange, streaming what it does.
// To use a real model, replace `model` with openai(), anthropic() or ollama().
import { createRuntime, defineAgent } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const exchange = await startExchange()
exchange.setPrice('BTC/USDT', '64250')

const model = scriptedModel([
  { calls: [{ name: 'cex_get_price', args: { symbol: 'Bitcoin' } }] },
  ({ messages }) => {
    const { symbol, price } = JSON.parse(messages.at(-1)?.text ?? '{}')
    return `${symbol} trades at ${price} (simulated).`
  },
])

const agent = defineAgent({
  name: 'price-agent',
  model,
  instructions: 'Answer from your tools, and say when a figure is simulated.',
  tools: [cexToolkit({ exchanges: { sandbox: exchange.config } })],
})
const runtime = createRuntime({ graphs: [agent] })

const { id } = await runtime.start(agent, 'What is the price of Bitcoin?')
for await (const event of runtime.events(id, { follow: true })) {
  if (event.type === 'call.started' && event.kind === 'read')
    console.log(`> ${event.name} ${JSON.stringify(event.args)}`)
}
const run = await runtime.get(id)
console.log(run?.status === 'done' ? run.output : run)

await runtime.close()
await exchange.close()
