import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sqliteStore } from '@capstan/core/sqlite'
import { lazySolana } from '@capstan/sandbox/solana'
import { generateKeyPairSigner, getBase58Encoder } from '@solana/kit'
import { expect, test } from 'vitest'
import { failed, ok, setUp, tempFolder } from '../../test/sandbox.ts'

const { toolkitOptions, accounts } = lazySolana()
const key = toolkitOptions.wallet
const bytes = [...getBase58Encoder().encode(key)]

function fileOf(content) {
  const file = join(tempFolder(), 'id.json')
  writeFileSync(file, content)
  return { file }
}

test.each([
  ['base58', () => ` ${key}\n`],
  ['the text of a key file', () => JSON.stringify(bytes)],
  ['a key file', () => fileOf(JSON.stringify(bytes))],
  ['an indented file with a BOM', () => fileOf(`\uFEFF${JSON.stringify(bytes, null, 2).replaceAll('\n', '\r\n')}`)],
  ['a file in UTF-16', () => fileOf(Buffer.from(`\uFEFF${JSON.stringify(bytes)}`, 'utf16le'))],
])('%s signs, and reaches no store', async (_name, wallet) => {
  const folder = tempFolder()
  const { pay } = await setUp({ options: { wallet: wallet() }, store: sqliteStore(join(folder, 'store.db')) })
  expect(ok(await pay()).from).toBe(accounts.wallet)
  const stored = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(folder, name), 'latin1'))
    .join()
  expect(stored).toContain(accounts.wallet)
  for (const form of [key, bytes.slice(0, 8).join()]) expect(stored).not.toContain(form)
})

test.each([
  ['3mJr7AoUXx2Wqd5kP9vN4bYcT6hLsGfE8zRwQaKuVxDe', 'may be an address'],
  [`0x${'ab'.repeat(32)}`, 'EVM key'],
  ['cable '.repeat(12), 'seed phrase'],
  ['~/.config/solana/id.json', 'is a path'],
  [JSON.stringify(bytes.toReversed()), 'two halves'],
  [JSON.stringify(bytes).slice(0, 100), 'neither base58'],
  [{ file: 'no-such-file.json' }, 'ENOENT'],
])('a bad key is named for what it is, and not quoted: %#', async (wallet, words) => {
  const { pay } = await setUp({ options: { wallet } })
  const message = failed(await pay(), 'INVALID_WALLET')
  expect(message).toContain(words)
  expect(message).not.toMatch(/redacted|\d,\d|cable/)
})

test('a key given as a signature or an address goes neither to the node nor into the error', async () => {
  const { chain, runtime, tools, pay } = await setUp()
  expect(failed(await runtime.call(tools.getTransaction, { hash: key }), 'INVALID_ARGUMENTS')).not.toContain(key)
  expect(failed(await pay({ to: key }), 'INVALID_ADDRESS')).not.toContain(key)
  expect(chain.requests).not.toContain('getTransaction')
})

test("another key's signature is not sent", async () => {
  const other = await generateKeyPairSigner()
  const signTransactions = async ([{ messageBytes }]) => {
    const [signed] = await other.signMessages([{ content: messageBytes }])
    return [{ [accounts.wallet]: signed[other.address] }]
  }
  const { pay, sends } = await setUp({ options: { wallet: { address: accounts.wallet, signTransactions } } })
  failed(await pay(), 'SIGNER_FAILED')
  expect(sends()).toBe(0)
})
