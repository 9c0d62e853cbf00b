import { expect, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

test('serves the console and the API behind the token in its link, until SIGTERM', async () => {
  const { child, seen, ended } = (await project()).start('serve', '--sandbox', '--port', '0')
  await expect.poll(() => seen.stdout, PATIENCE).toContain('#token=')
  const [, url, token] = /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(seen.stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  expect(await (await fetch(url)).text()).toMatch(/<!doctype html>/i)
  expect((await fetch(`${url}/runs`)).status).toBe(401)
  const body = JSON.stringify({ graph: 'capstan', input: { question: 'price of BTC' } })
  const { id } = await (await fetch(`${url}/runs`, { method: 'POST', headers, body })).json()
  const answer = async () => (await (await fetch(`${url}/runs/${id}`, { headers })).json()).output?.answer
  await expect.poll(answer, PATIENCE).toContain('BTC/USDT is')
  child.kill('SIGTERM')
  expect((await ended).code).toBe(0)
})
