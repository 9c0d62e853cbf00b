import { expect, test } from 'vitest'
import { modelServer, PATIENCE, project } from '../../test/project.ts'

const buy = {
  calls: [{ name: 'cex_place_order', args: { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' } }],
}

test('the agent sees earlier turns, plain ones too, until /clear', async () => {
  const server = await modelServer(['First.', 'Second.'])
  const { child, ended } = (await project({}, server.env)).start('--interactive', '--sandbox')
  child.stdin.end('price of ETH\nIs that high?\n/usage\n/clear\nAnd now?\n/hlep\n')
  const { code, stdout, stderr } = await ended
  const [first, second] = server.requests.map(({ body }) => JSON.stringify(body.input))
  expect(code).toBe(0)
  expect(first).toContain('ETH/USDT is')
  expect(second).not.toContain('ETH')
  expect(stdout).toMatch(/[1-9]\d* tokens in.*over 2 questions/)
  expect(stderr).toContain('Did you mean "/help"?')
})

test('an order is shown before it is sent, and only a yes sends it', async () => {
  const server = await modelServer([buy, 'Not bought.', buy, 'Bought.'])
  const { start, json } = await project({}, server.env)
  const { child, ended } = start('chat', '--sandbox')
  child.stdin.end('Buy BTC\nno\nBuy BTC after all\nlater\n/approvals\nyes\n')
  const { stderr } = await ended
  expect(stderr).toMatch(/Approval needed.*\n +Venue +sandbox\n +Mode +sandbox \(simulated\)[\s\S]*Spends at most +100/)
  const { value } = await json('tools', 'call', '--sandbox', 'cex_list_fills', '{"symbol":"BTC/USDT"}')
  expect(new Set(value.output.fills.map((fill) => fill.orderId)).size).toBe(1)
  expect(server.requests[1].results[0]).toMatch(/reject/i)
})

test('Ctrl-C cancels the turn, not the chat', async () => {
  const server = await modelServer([{ hang: true }, 'Still here.'])
  const { child, seen, ended } = (await project({}, server.env)).start('chat', '--sandbox')
  child.stdin.write('Think for ever\n')
  await expect.poll(() => server.requests.length, PATIENCE).toBe(1)
  child.kill('SIGINT')
  await expect.poll(() => seen.stderr, PATIENCE).toContain('Cancelled.')
  child.stdin.end('Hello?\n')
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Still here.') })
})
