import { binance, bybit } from 'ccxt'
import { expect, test } from 'vitest'
import { createClient } from './client.ts'

test.each([
  ['binance', binance],
  ['bybit', bybit],
])("%s's demo trading counts as simulated only once its addresses have moved", async (name, Driver) => {
  const options = { enableDemoTrading: true }
  const flagged = await createClient(name, { options })
  expect(flagged.exchange.urls.api).toEqual(new Driver().urls.api)
  expect(flagged.simulated).toBe(false)

  const instance = new Driver({ options })
  const client = await createClient(name, { client: instance })
  expect(client.simulated).toBe(false)
  instance.enableDemoTrading(true)
  expect(client.simulated).toBe(true)
  instance.enableDemoTrading(false)
  expect(client.simulated).toBe(false)
})
