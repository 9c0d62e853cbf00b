import { exchanges } from 'ccxt'
import { expect, test } from 'vitest'
import { createExchange } from './create-exchange.ts'

const addresses = (urls) => (typeof urls === 'string' ? [urls] : Object.values(urls).flatMap(addresses))

test('every ccxt exchange loads, with all of its addresses moved to baseUrl', async () => {
  const ids = Object.keys(exchanges)
  expect(ids.length).toBeGreaterThan(50)
  for (const id of ids) {
    const exchange = await createExchange(id, { baseUrl: 'http://127.0.0.1:1/' })
    expect(exchange.id).toBe(id)
    expect(addresses(exchange.urls.api).filter((url) => url && !url.startsWith('http://127.0.0.1:1'))).toEqual([])
  }
})
