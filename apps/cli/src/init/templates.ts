// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the templates hold variables for other programs to expand.

/** A new project's `capstan.yaml`. */
export const CONFIG = `# yaml-language-server: $schema=./capstan.schema.json
# Every key is optional. \${NAME} is read from .env or the environment.

# paper fills against live order books with no key. Only live moves real money. off only reads.
trading: paper

# Limits that no prompt can change. Without them, every action asks a person.
policy:
  askAboveUsd: 50
  maxPerActionUsd: 500
  maxPerDayUsd: 2000

# Your own graphs and tools, for "capstan worker", "serve" and "mcp".
graphs:
  - buy-the-dip.ts

# Default: the first key found in the environment, then a running Ollama.
# model:
#   provider: anthropic
#   fallback: [openai]

# By ccxt id, in the order to try them. Keys come from KRAKEN_API_KEY and KRAKEN_SECRET.
# exchanges:
#   kraken:

# Default: ethereum, base, arbitrum, optimism and polygon, on public RPCs.
# chains:
#   base:
#     rpcUrl: \${BASE_RPC_URL}

# Signs transactions, when trading is live.
# wallet:
#   privateKey: \${WALLET_PRIVATE_KEY}

# Solana's RPC and wallet. The key signs when trading is live.
# solana:
#   keyFile: ~/.config/solana/id.json

# The APIs that the wallet may pay by x402. See also contracts and lending.
# x402:
#   hosts:
#     api.example.com: { maxUsd: 0.10, maxPerDayUsd: 5 }

# The tools of other MCP servers, from the JSON file that your host uses.
# mcpServers: mcp.json
`

/** A new project's `.env.example`. */
export const ENV_EXAMPLE = `# Copy this file to .env and fill in what you use. The sandbox and plain questions need none of it.

# One model provider is enough.
OPENAI_API_KEY=
ANTHROPIC_API_KEY=
GEMINI_API_KEY=
MINIMAX_API_KEY=

# For balances and live trading. Give the key no right to withdraw.
KRAKEN_API_KEY=
KRAKEN_SECRET=

BASE_RPC_URL=
WALLET_PRIVATE_KEY=
`

/** A new project's graph. */
export const GRAPH = `import { defineGraph, END, field, START } from '@capstan/core'

// Try it: capstan run --sandbox buy-the-dip.ts '{"below":"1000000"}'
export default defineGraph({
  name: 'buy-the-dip',
  description: 'Buys a coin if its price is below a level.',
  state: {
    below: field<string>(),
    symbol: field('BTC/USDT'),
    cost: field('25'),
    price: field(''),
    orderId: field(''),
  },
})
  .node('measure', async ({ symbol }, ctx) => {
    const { price } = (await ctx.call('cex_get_price', { symbol })) as { price: string }
    return { price }
  })
  .node('buy', async ({ symbol, cost }, ctx) => {
    // The policy in capstan.yaml judges this order, and no crash can send it twice.
    const order = (await ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', cost })) as { id: string }
    return { orderId: order.id }
  })
  .edge(START, 'measure')
  .route('measure', ['buy', END], ({ price, below }) => (Number(price) < Number(below) ? 'buy' : END))
  .edge('buy', END)
  .compile()
`

/** A new project's test. */
export const TEST = `// If @capstan/core is not found, as in a fresh clone, "capstan init" links it again.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createRuntime, defineTool } from '@capstan/core'
import buyTheDip from './buy-the-dip.ts'

/** Runs the graph against a market that stands at one price, and returns the orders it placed. */
async function ordersAt(price: string): Promise<unknown[]> {
  const orders: unknown[] = []
  const input = { type: 'object', additionalProperties: true }
  const runtime = createRuntime({
    tools: [
      defineTool({ name: 'cex_get_price', description: 'A fixed price.', input, readOnly: true, execute: () => ({ price }) }),
      defineTool({
        name: 'cex_place_order',
        description: 'Notes the order.',
        input,
        execute: (order) => ({ id: String(orders.push(order)) }),
      }),
    ],
  })
  const run = await runtime.run(buyTheDip, { below: '60000' })
  await runtime.close()
  assert.equal(run.status, 'done')
  return orders
}

test('buys once when the price is below the level', async () => {
  assert.deepEqual(await ordersAt('59000'), [{ symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '25' }])
})

test('buys nothing otherwise', async () => {
  assert.deepEqual(await ordersAt('61000'), [])
})
`
