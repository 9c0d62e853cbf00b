// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the templates hold variables for other programs to expand.

/** A new project's `capstan.yaml`. */
export const config = (project: string): string => `# yaml-language-server: $schema=./capstan.schema.json
# Every key is optional. \${NAME} is read from .env or the environment.

# Only this project's workers drive its runs. Give a copy of the folder another name.
project: ${project}

# paper fills against live order books with no key. Only live moves real money. off only reads.
trading: paper

# Limits that no prompt can change. Without them, every action asks a person.
policy:
  askAboveUsd: 50
  maxPerActionUsd: 500
  maxPerDayUsd: 2000
  maxPositionUsd: { BTC: 500 }
  # Past the first, nothing is bought for the day. Past the second, until "capstan unfreeze".
  maxLossPerDayUsd: 100
  maxDrawdownUsd: 250

# Your own graphs and tools, for "capstan worker", "serve" and "mcp".
graphs:
  - buy-the-dip.ts

# What "capstan worker" and "serve" start by the clock. "capstan status" shows how it goes.
schedules:
  - name: daily-dip
    graph: buy-the-dip
    cron: '0 9 * * *'
    timeZone: UTC
    input: { below: 60000 }

# Where notices go beside the worker's log: Slack, Discord, or any URL that takes JSON.
# notify:
#   webhook: \${NOTICE_WEBHOOK_URL}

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
NOTICE_WEBHOOK_URL=
`

/** A new project's graph. */
export const GRAPH = `import { decimal, defineGraph, END, field, START } from '@capstan/core'
// Where it is installed, this gives the calls below their types.
import type {} from '@capstan/toolkit-cex'

// Try it: capstan run --sandbox buy-the-dip.ts '{"below":"1000000"}'
export default defineGraph({
  name: 'buy-the-dip',
  description: 'Buys a coin if its price is below a level, with a stop loss and a target.',
  state: {
    below: field<string>(),
    symbol: field('BTC/USDT'),
    cost: field('25'),
    stopLoss: field('5%'),
    takeProfit: field('10%'),
    price: field(''),
    bracketId: field(''),
  },
  // Rides out a short outage. After a long one the price is stale, and the next firing starts afresh.
  retry: { attempts: 5, maxDelayMs: 30_000 },
})
  .node('measure', async ({ symbol }, ctx) => {
    const { price } = await ctx.call('cex_get_price', { symbol })
    return { price }
  })
  .node('buy', async ({ symbol, cost, stopLoss, takeProfit, price, below }, ctx) => {
    // The policy in capstan.yaml judges this order, and no crash can send it twice.
    const note = \`The price is \${price}, below \${below}.\`
    const { id } = await ctx.call('cex_place_bracket', { symbol, cost, stopLoss, takeProfit }, { note })
    return { bracketId: id }
  })
  .edge(START, 'measure')
  .route('measure', ['buy', END], ({ price, below }) => (decimal(price).lt(below) ? 'buy' : END))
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
        name: 'cex_place_bracket',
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

test('buys once, with a stop, when the price is below the level', async () => {
  assert.deepEqual(await ordersAt('59000'), [{ symbol: 'BTC/USDT', cost: '25', stopLoss: '5%', takeProfit: '10%' }])
})

test('buys nothing otherwise', async () => {
  assert.deepEqual(await ordersAt('61000'), [])
})
`
