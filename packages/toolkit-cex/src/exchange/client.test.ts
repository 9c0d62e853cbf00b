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

test('a claim of `sandbox` is refused while any address is the real one', async () => {
  const refused = { code: 'INVALID_OPTION', message: expect.stringContaining('is the real exchange') }
  const instance = new binance()
  await expect(createClient('binance', { client: instance, sandbox: true })).rejects.toMatchObject(refused)
  await expect(createClient('binance', { baseUrl: 'https://api1.binance.com', sandbox: true })).rejects.toMatchObject(
    refused,
  )
  await expect(createClient('okx', { baseUrl: 'https://eea.okx.com', sandbox: true })).rejects.toMatchObject(refused)
  expect((await createClient('bybit', { baseUrl: 'https://api-testnet.bybit.com', sandbox: true })).simulated).toBe(
    true,
  )

  instance.setSandboxMode(true)
  const client = await createClient('binance', { client: instance, sandbox: true })
  expect(client.simulated).toBe(true)
  instance.setSandboxMode(false)
  expect(() => client.simulated).toThrow('is the real exchange')
})
