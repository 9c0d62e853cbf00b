import { createRuntime, spendPolicy } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'
import { describe, expect, onTestFinished, test } from 'vitest'

const buy = (cost, more = {}) => ({
  name: 'cex_place_order',
  args: { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost, ...more },
})

async function trading() {
  const exchange = await startExchange()
  const policy = spendPolicy({ askAboveUsd: '50', maxPerActionUsd: '500' })
  const runtime = createRuntime({ tools: [cexToolkit(exchange.toolkitOptions)], policy })
  onTestFinished(async () => {
    await runtime.close()
    await exchange.close()
  })
  return { exchange, runtime }
}

/**
 * What must hold in every framework. `drive(runtime, calls, options)` runs a real agent whose model makes the calls,
 * one a turn, and gives for each the text that the model read and the `ToolResult`.
 */
export function describeGuards(framework, drive) {
  describe(`the exchange toolkit in an agent of ${framework}`, () => {
    test('reads a price, places a small order, and is denied one over the cap', async () => {
      const { exchange, runtime } = await trading()
      const price = { name: 'cex_get_price', args: { symbol: 'BTC/USDT' } }
      const seen = await drive(runtime, [price, buy('20'), buy('900')], { onApproval: () => true })
      expect(seen.map(({ result }) => result.status)).toEqual(['ok', 'ok', 'denied'])
      expect(JSON.parse(seen[0].text).symbol).toBe('BTC/USDT')
      expect(seen[2].text).toMatch(/denied.*500/)
      expect(exchange.orders().map(({ id }) => id)).toEqual([seen[1].result.output.id])
    })

    test('a stray argument is an error that names it', async () => {
      const { exchange, runtime } = await trading()
      const [{ text }] = await drive(runtime, [buy('20', { limitPrice: '1' })])
      expect([text, exchange.orders()]).toEqual([expect.stringContaining('limitPrice'), []])
    })

    test('a repeated order waits for a person', async () => {
      const { exchange, runtime } = await trading()
      const seen = await drive(runtime, [buy('20'), buy('20')])
      expect([seen.map(({ result }) => result.status), exchange.orders().length]).toEqual([['ok', 'waiting'], 1])
    })

    test('a waiting order makes one request however often it is asked for, and the model can learn its end', async () => {
      const { exchange, runtime } = await trading()
      const [{ text }] = await drive(runtime, [buy('100'), buy('100')], { user: 'ada' })
      const [request, ...others] = await runtime.requests({ user: 'ada' })
      expect([others, exchange.orders()]).toEqual([[], []])
      await runtime.approve(request.id)
      const ask = { name: 'capstan_get_result', args: JSON.parse(/with (\{.*\})/.exec(text)[1]) }
      expect((await drive(runtime, [ask], { user: 'ada' }))[0].result.output.id).toBe(exchange.orders()[0].id)
      expect((await drive(runtime, [ask], { user: 'bob' }))[0].result.status).toBe('error')
    })

    test.each([
      [true, 'ok', 1],
      [false, 'denied', 0],
      ['yes', 'waiting', 0],
    ])('onApproval answering %s ends in %s', async (answer, status, orders) => {
      const { exchange, runtime } = await trading()
      const [{ result }] = await drive(runtime, [buy('100')], { onApproval: async () => answer })
      expect([result.status, exchange.orders().length]).toEqual([status, orders])
    })
  })
}
