import { expect, test } from 'vitest'
import { jsonServer } from '../../../../test/json-server.ts'
import { setUp } from '../../test/set-up.ts'

test('Brave is asked with its header, and its snippets arrive as inert text', async () => {
  const results = [
    { title: 'A &amp; B', url: 'https://example.com/a', description: '<strong>ETH</strong>\n\u202eup' },
    { title: 'Odd', url: 'data:text/plain,hi' },
  ]
  const { baseUrl, requests } = await jsonServer(() => ({ type: 'search', web: { results } }))
  const { output } = await setUp({ search: { provider: 'brave', apiKey: 'brave-key', baseUrl } }).call('search_web', {
    query: 'a&count=99',
  })
  expect(output.results).toEqual([{ title: 'A & B', url: 'https://example.com/a', snippet: 'ETH up' }])
  expect([[...requests[0].url.searchParams.values()], requests[0].headers['x-subscription-token']]).toEqual([
    ['a&count=99', '5'],
    'brave-key',
  ])
})

test('Tavily is retried after a 429, and says when its key is missing', async () => {
  const { baseUrl, requests } = await jsonServer((_request, response) =>
    requests.length === 1
      ? response.writeHead(429).end()
      : { results: [{ title: 'T', url: 'https://example.com', content: 'C' }] },
  )
  const search = (apiKey) =>
    setUp({ search: { provider: 'tavily', apiKey, baseUrl } }).call('search_web', { query: 'q', limit: 2 })
  expect((await search('tavily-key')).output.results).toMatchObject([{ snippet: 'C' }])
  expect([requests[1].headers.authorization, requests[1].body]).toEqual([
    'Bearer tavily-key',
    '{"query":"q","max_results":2}',
  ])
  expect([(await search(undefined)).error.code, requests.length]).toEqual(['MISSING_KEY', 2])
})

test('the weather is that of the place meant, and a missing figure stays missing', async () => {
  const results = [
    { name: 'Paris', latitude: 48.85, longitude: 2.35, country: 'France', country_code: 'FR' },
    {
      name: 'Paris',
      latitude: 33.66,
      longitude: -95.55,
      admin1: 'Texas',
      country: 'United States',
      country_code: 'US',
    },
  ]
  const { baseUrl } = await jsonServer(({ url: { pathname, searchParams } }) => {
    if (pathname === '/v1/search') return searchParams.get('name') === 'Paris' ? { results } : {}
    const temperature_2m = Number(searchParams.get('latitude'))
    return {
      timezone: 'America/Chicago',
      current: {
        time: '2026-07-01T09:00',
        temperature_2m,
        relative_humidity_2m: 40,
        wind_speed_10m: 9,
        weather_code: 0,
      },
      daily: {
        time: ['2026-07-01'],
        temperature_2m_min: [20],
        temperature_2m_max: [35],
        precipitation_sum: [null],
        weather_code: [95],
      },
    }
  })
  const weather = (place) => setUp({ weather: { baseUrl } }).call('get_weather', { place })
  expect((await weather('Paris, texas')).output).toMatchObject({
    place: 'Paris, Texas, United States',
    now: { temperatureC: 33.66, conditions: 'clear' },
    forecast: [{ conditions: 'thunderstorm', maxC: 35, precipitationMm: null }],
  })
  for (const place of ['Paris, TX', 'Paris, U.S.A.', 'Paris, TX, USA']) {
    expect((await weather(place)).output.place).toBe('Paris, Texas, United States')
  }
  expect((await weather('Paris, Peru')).error.message).toContain('Use one of: Paris, France; Paris, Texas')
  expect((await weather('Atlantis')).error.code).toBe('PLACE_NOT_FOUND')
})

test('a message goes to a named webhook, and can ping nobody', async () => {
  const { baseUrl, requests } = await jsonServer((_request, response) => response.end('ok'))
  const { call } = setUp({ webhooks: { slack: `${baseUrl}/s`, team: { url: `${baseUrl}/d`, kind: 'discord' } } })
  for (const to of ['slack', 'team'])
    expect((await call('send_message', { to, text: '<!channel> @everyone' })).output).toEqual({ sent: true, to })
  expect(requests.map(({ body }) => JSON.parse(body))).toMatchObject([
    { text: '&lt;!channel&gt; @everyone' },
    { content: '<!channel> @everyone', allowed_mentions: { parse: [] } },
  ])
  expect((await call('send_message', { to: baseUrl, text: 'hi' })).status).toBe('error')
  expect(() => setUp({ webhooks: { team: baseUrl } })).toThrow('not a Slack or Discord URL')
})

test.each([
  ['a dropped reply', (response) => response.destroy(), 'unknown'],
  ['a server error', (response) => response.writeHead(502).end(), 'unknown'],
  ['a refusal', (response) => response.writeHead(404).end('no hook marker-webhook-token'), 'error'],
])('after %s a message is not sent again', async (_name, fail, status) => {
  const { baseUrl, requests } = await jsonServer((_request, response) => fail(response))
  const result = await setUp({ webhooks: { slack: `${baseUrl}/marker-webhook-token` } }).call('send_message', {
    text: 'hi',
  })
  expect([result.status, requests.length, JSON.stringify(result).includes('marker')]).toEqual([status, 1, false])
})
