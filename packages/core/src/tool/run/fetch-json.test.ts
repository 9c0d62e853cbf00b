import { expect, test } from 'vitest'
import { z } from 'zod'
import { jsonServer } from '../../../../../test/json-server.ts'
import { registerSecret } from '../../errors/secrets.ts'
import { fetchJson } from './fetch-json.ts'

const reply = z.object({ price: z.string() })
registerSecret('marker-secret')

test.each([
  [
    401,
    {},
    'bad key marker-secret',
    { code: 'SERVICE_AUTH', retryable: false, message: expect.stringContaining('bad key [redacted]') },
  ],
  [400, {}, 'x'.repeat(9999), { code: 'SERVICE_REFUSED', message: expect.stringMatching(/^.{1,260}$/) }],
  [302, { location: '/elsewhere' }, '', { code: 'SERVICE_REFUSED' }],
  [429, { 'retry-after': '7' }, '', { code: 'RATE_LIMITED', retryable: true, retryAfterMs: 7000 }],
  [503, {}, '<html>', { code: 'SERVICE_ERROR', retryable: true, message: 'Acme answered HTTP 503. Try again later.' }],
  [200, {}, '<html>', { code: 'SERVICE_BAD_REPLY', retryable: true }],
  [200, {}, `{"price":"${'9'.repeat(9_000_000)}"}`, { code: 'SERVICE_BAD_REPLY' }],
  [
    200,
    {},
    '{"price":1}',
    { code: 'SERVICE_BAD_REPLY', retryable: false, message: expect.stringContaining('at "price"') },
  ],
])('a bad reply is sorted (case %#, HTTP %d)', async (status, headers, body, expected) => {
  const { baseUrl, requests } = await jsonServer((_request, response) => response.writeHead(status, headers).end(body))
  await expect(fetchJson(baseUrl, { service: 'Acme', reply })).rejects.toMatchObject(expected)
  expect(requests).toHaveLength(1)
})

test('a dropped connection is retryable, and its error does not hold the URL', async () => {
  const { baseUrl } = await jsonServer((_request, response) => response.destroy())
  const error = await fetchJson(`${baseUrl}/path-key`, { service: 'Acme', reply }).catch((thrown) => thrown)
  expect([error.code, error.retryable, error.message.includes('path-key')]).toEqual([
    'SERVICE_UNREACHABLE',
    true,
    false,
  ])
})
