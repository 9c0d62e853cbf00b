import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createRuntime } from '@capstan/core'
import { connectMcp } from '@capstan/mcp'
import { lazySolana, startSolana } from '@capstan/sandbox/solana'
import { expect, onTestFinished, test } from 'vitest'
import { PATIENCE, project } from '../../test/project.ts'

const { accounts } = lazySolana()
const pay = (to: string) => ['tools', 'call', 'sol_transfer', JSON.stringify({ to, amount: '1' })]

test("the sandbox's Solana starts when needed, lasts, and keeps to the policy", async () => {
  const settings = `solana: { contacts: { Ann: ${accounts.alice} } }\npolicy: { maxPerDayUsd: 200, allowedRecipients: [ann] }`
  const { capstan, folder } = await project({ 'capstan.yaml': settings })
  const state = join(folder, 'data/sandbox.db-sandbox/solana.db')
  expect((await capstan('--sandbox', 'tools', 'list')).stdout).toContain('sol_swap')
  expect(existsSync(state)).toBe(false)

  expect(await capstan('--sandbox', ...pay('ann'))).toMatchObject({ code: 0 })
  expect(existsSync(state)).toBe(true)
  expect((await capstan('--sandbox', ...pay('bob'))).stderr).toContain('RECIPIENT_NOT_ALLOWED')
  expect((await capstan('--sandbox', ...pay('ann'))).stderr).toContain('OVER_DAILY_LIMIT')
  const { stdout } = await capstan('--sandbox', 'ask', `balance of ${accounts.alice}`)
  expect(stdout).toMatch(new RegExp(`${accounts.alice} holds .*SOL +2 .*solana`, 's'))
})

test('a configured node and key file are used only when trading is live', async () => {
  const chain = await startSolana()
  onTestFinished(() => chain.close())
  const settings = `solana: { rpcUrl: "${chain.url}", jupiterUrl: "${chain.url}", keyFile: id.json }`
  const files = {
    'capstan.yaml': `trading: live\n${settings}`,
    'paper.yaml': settings,
    'id.json': chain.toolkitOptions.wallet,
  }
  const { capstan, json } = await project(files)
  expect((await json('ask', 'USDC balance of my Solana wallet')).value.output).toMatchObject({
    answer: expect.stringContaining('100,000 USDC'),
    result: { address: accounts.wallet },
  })
  const paper = await capstan('--config', 'paper.yaml', 'tools', 'list')
  expect(paper.stdout).toContain('sol_get_balance')
  expect(paper.stdout).not.toContain('sol_transfer')
  expect(paper.stderr).toContain('The Solana wallet is not used')
})

test('an MCP host pays on Solana once a person approves', async () => {
  const { json } = await project()
  const [entry] = Object.values((await json('mcp', '--print-config', '--sandbox')).value.mcpServers)
  const { tools, close } = await connectMcp({ ...entry, needsApproval: false })
  onTestFinished(close)
  const host = createRuntime({ tools })
  const balance = async () => (await host.call('sol_get_balance', { address: 'alice' })).output.amount
  const reply = await host.call('sol_transfer', { to: 'alice', amount: '1' })
  expect(await balance()).toBe('1')
  await json('approve', /capstan approve (\S+) --sandbox/.exec(JSON.stringify(reply))[1], '--sandbox')
  expect(await balance()).toBe('2')
})

test("the console's routes show what a swap bought on either chain, and close it", async () => {
  const { capstan, start } = await project({ 'capstan.yaml': 'policy: { maxPerDayUsd: 1000 }' })
  const buy = (tool: string, tokenOut: string) =>
    capstan('--sandbox', 'tools', 'call', tool, JSON.stringify({ tokenIn: 'USDC', tokenOut, amount: '300' }))
  expect([await buy('sol_swap', 'SOL'), await buy('dex_swap', 'WBTC')]).toMatchObject([{ code: 0 }, { code: 0 }])
  const { seen } = start('serve', '--sandbox', '--port', '0')
  await expect.poll(() => seen.stdout, PATIENCE).toContain('#token=')
  const [, url, token] = /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(seen.stdout)
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const request = async (path: string, body?: object) =>
    (await fetch(url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) })).json()

  const before = await request('/portfolio')
  expect(before.accounts.find(({ name }) => name === 'Solana wallet').holdings).toContainEqual(
    expect.objectContaining({ venue: 'solana', asset: 'USDC', amount: '99700' }),
  )
  expect(before.positions.map(({ venue, asset }) => `${venue} ${asset}`).sort()).toEqual(['sandbox WBTC', 'solana SOL'])
  for (const { venue, asset, address = asset, amount } of before.positions) {
    const sale = await request('/positions/close', { venue, asset: address })
    expect(sale).toMatchObject({ status: 'ok', output: { amountIn: amount, tokenOut: 'USDC' } })
  }
  expect((await request('/portfolio')).positions).toEqual([])
})

test('doctor checks Solana', async () => {
  const { stdout } = await (await project()).capstan('doctor', '--sandbox')
  expect(stdout).toMatch(/ok +solana RPC[\s\S]*ok +solana Jupiter[\s\S]*ok +solana wallet/)
})

test.each([
  ['chains: { solana: {} }', 'a section of its own'],
  ['solana: { keyFile: a.json, privateKey: abc }', 'Keep one'],
  [`solana: { contacts: { ann: "0x${'1'.repeat(40)}" } }`, 'base58'],
])('%s is refused', async (settings, words) => {
  const { capstan } = await project({ 'capstan.yaml': settings })
  expect((await capstan('--sandbox', 'tools', 'list')).stderr).toContain(words)
})
