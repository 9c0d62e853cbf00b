import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { createRuntime } from '@capstan/core'
import { startSolana } from '@capstan/sandbox/solana'
import { generateKeyPairSigner } from '@solana/kit'
import { findAssociatedTokenPda, TOKEN_PROGRAM_ADDRESS } from '@solana-program/token-2022'
import { expect, onTestFinished } from 'vitest'
import { solanaToolkit } from '../src/index.ts'

export const SOL = 1_000_000_000
export const WRAPPED_SOL = 'So11111111111111111111111111111111111111112'
export const newAddress = async () => (await generateKeyPairSigner()).address
export const tokenAccount = async (owner, mint, tokenProgram = TOKEN_PROGRAM_ADDRESS) =>
  (await findAssociatedTokenPda({ owner, mint, tokenProgram }))[0]

/** A fresh chain with a toolkit and a runtime, and ways to look at the chain that do not go through the toolkit. */
export async function setUp({ chain: given, options = {}, ...runtimeOptions } = {}) {
  const chain = given ?? (await startSolana())
  const tools = solanaToolkit({ ...chain.toolkitOptions, ...options })
  const runtime = createRuntime({ tools: [tools], policy: () => ({ verdict: 'allow' }), ...runtimeOptions })
  onTestFinished(async () => {
    await runtime.close()
    await chain.close()
  })
  return {
    ...chain.accounts,
    ...chain.tokens,
    chain,
    tools,
    runtime,
    pay: (args, more) => runtime.call(tools.transfer, { to: 'alice', amount: '1', ...args }, more),
    swap: (args) => runtime.call(tools.swap, { tokenIn: 'USDC', tokenOut: 'JUP', amount: '100', ...args }),
    lamports: async (address) => (await chain.rpc('getBalance', address)).value,
    async units(owner, mint) {
      const [found] = (await chain.rpc('getTokenAccountsByOwner', owner, { mint })).value
      return found ? Number(Buffer.from(found.account.data[0], 'base64').readBigUInt64LE(64)) : 0
    },
    sends: () => chain.requests.filter((method) => method === 'sendTransaction').length,
  }
}

/** A node in front of the chain. `answer` may give a result of its own, and `forward` gives the chain's. */
export async function nodeBefore(chain, answer) {
  const server = createServer(async (request, response) => {
    const { id, method, params = [] } = JSON.parse(await text(request))
    const forward = () => chain.rpc(method, ...params)
    const own = await answer({ method, params, forward })
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result: own === undefined ? await forward() : own }))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** The output of a call that must have worked. */
export function ok(result) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'ok' })
  return result.output
}

/** The message of a call that must have failed with a code. */
export function failed(result, code) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'error', error: { code } })
  return result.error.message
}

/** The reason of a call that the policy must have denied with a code. */
export function denied(result, code) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'denied', code })
  return result.reason
}

/** Approves a call that must be waiting, and gives its action. */
export async function approved(runtime, result) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'waiting' })
  return (await runtime.approve(result.request.id)).actions[0]
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-solana-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
