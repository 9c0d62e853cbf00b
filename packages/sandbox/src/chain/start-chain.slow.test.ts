import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startSolana } from '../solana/index.ts'
import { lazyChain, startChain } from './index.ts'

function stateFile() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-chain-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, 'chain.jsonl')
}

async function start(options) {
  const chain = await startChain(options)
  onTestFinished(chain.close)
  return chain
}

const pay = (chain) =>
  chain.rpc('eth_sendTransaction', { from: chain.accounts.wallet, to: chain.accounts.bob, value: '0x1' })
const paid = async (chain) => BigInt(await chain.rpc('eth_getBalance', chain.accounts.bob, 'latest')) - 10n ** 22n
const head = async (chain) => (await chain.rpc('eth_getBlockByNumber', 'latest', false)).hash

function child(body) {
  const script = `import { startChain } from ${JSON.stringify(new URL('index.ts', import.meta.url))}\n${body}`
  const started = spawn(process.execPath, ['--input-type=module', '-e', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => started.kill('SIGKILL'))
  return started
}

test('chains on one state file are one chain, at once and afterwards', async () => {
  const options = { stateFile: stateFile() }
  const [a, b] = await Promise.all([start(options), start(options)])
  await Promise.all([a, b, a, b, a, b].map(pay))
  expect([await paid(a), await paid(b), await head(b)]).toEqual([6n, 6n, await head(a)])
  const last = await head(a)
  await Promise.all([a.close(), b.close()])
  expect(await head(await start(options))).toBe(last)
})

test('a line that a crash cut short is skipped', async () => {
  const options = { stateFile: stateFile() }
  await pay(await start(options))
  appendFileSync(options.stateFile, '\n{"id":"x","time":1,"meth')
  await pay(await start(options))
  expect(await paid(await start(options))).toBe(2n)
})

test('a file of another kind is refused and left as it was', async () => {
  const file = stateFile()
  writeFileSync(file, 'my notes\n')
  await expect(startChain({ stateFile: file })).rejects.toMatchObject({ code: 'INVALID_SANDBOX_STATE' })
  expect(readFileSync(file, 'utf8')).toBe('my notes\n')
})

test('a lazy chain starts once, when its URL is asked for', async () => {
  const file = stateFile()
  const lazy = lazyChain({ stateFile: file })
  onTestFinished(lazy.close)
  expect((await lazy.toolkitOptions.wallet()).address).toBe(lazy.accounts.wallet)
  expect(existsSync(file)).toBe(false)
  const { rpcUrl } = lazy.toolkitOptions.chains.sandbox
  const urls = await Promise.all([rpcUrl(), rpcUrl()])
  expect(urls).toEqual(Array(2).fill((await lazy.start()).url))
})

test('a bad request, or one from a web page, is refused and harms nothing', async () => {
  const { url } = await start()
  const post = async (body, headers) => (await fetch(url, { method: 'POST', body, headers })).status
  const good = JSON.stringify([{ id: 1, method: 'eth_chainId' }])
  expect([
    await post('{'),
    await post('null'),
    await post(good, { origin: 'http://page.test' }),
    await post(good),
  ]).toEqual([400, 400, 403, 200])
})

test('it keeps no process alive', async () => {
  expect(await once(child('await startChain()'), 'exit')).toEqual([0, null])
})

test('a script can wait for it to stop', async () => {
  const script =
    'for (let i = 0; i < 3; i++) { const chain = await startChain(); await chain.rpc("eth_chainId"); await chain.close() }'
  expect(await once(child(script), 'exit')).toEqual([0, null])
})

test.skipIf(process.platform !== 'linux')('anvil ends when its parent is killed, and nothing is lost', async () => {
  const options = { stateFile: stateFile() }
  const parent = child(`
    const chain = await startChain(${JSON.stringify(options)})
    console.log(await chain.rpc('eth_sendTransaction', { from: chain.accounts.wallet, to: chain.accounts.bob, value: '0x1' }))
    setInterval(() => {}, 1000)`)
  await once(parent.stdout, 'data')
  const family = (pid) =>
    (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).flatMap((id) => [id, ...family(id)])
  const running = (pid) => {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    } catch {
      return false
    }
  }
  const descendants = family(parent.pid)
  expect(descendants.map((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8'))).toContain('anvil\n')
  parent.kill('SIGKILL')
  await expect.poll(() => descendants.filter(running), { timeout: 20_000 }).toEqual([])
  expect(await paid(await start(options))).toBe(1n)
})

test('a fault that would never strike is refused', async () => {
  const chain = await start()
  expect(() => chain.inject({ kind: 'drop-replay' })).toThrow('Did you mean "drop-reply"?')
  expect(() => chain.inject({ kind: 'drop-reply', times: 0 })).toThrow('times: 0')
})

test.each([startChain, startSolana])(
  'a misspelt stateFile is refused, and not taken for a fresh chain',
  async (begin) => {
    await expect(begin({ statefile: stateFile() })).rejects.toThrow('Did you mean "stateFile"?')
  },
)
