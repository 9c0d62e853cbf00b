import { deepStrictEqual, ok } from 'node:assert'
import { caller, load } from './load.mjs'
import { numbers } from './workload.mjs'

const { startChain } = await load('@capstan/sandbox/chain')

/** Counts the HTTP requests that reach the chain while `work` runs. The chain ends with this process. */
async function counted(chain, work) {
  const before = chain.requests.length
  await work()
  return { value: chain.requests.length - before }
}

/** Copies the sandbox's USDC to 50 addresses, with its name, its symbol and the wallet's balance. */
async function manyTokens({ rpc, tokens, accounts }) {
  const { encodeAbiParameters, keccak256, toHex } = await load('viem')
  const mapped = (slot) =>
    keccak256(encodeAbiParameters([{ type: 'address' }, { type: 'uint256' }], [accounts.wallet, BigInt(slot)]))
  const slots = numbers(10).flatMap((slot) => [toHex(slot, { size: 32 }), mapped(slot)])
  const values = await Promise.all(slots.map((slot) => rpc('eth_getStorageAt', tokens.USDC, slot, 'latest')))
  const code = await rpc('eth_getCode', tokens.USDC, 'latest')
  const addresses = numbers(50).map((at) => toHex(0x1000000 + at, { size: 20 }))
  for (const address of addresses) {
    await rpc('anvil_setCode', address, code)
    for (const [at, value] of values.entries())
      if (BigInt(value)) await rpc('anvil_setStorageAt', address, slots[at], value)
  }
  return addresses
}

export async function portfolio() {
  const chain = await startChain()
  const tokens = await manyTokens(chain)
  const call = await caller((await load('@capstan/toolkit-evm')).evmToolkit(chain.toolkitOptions))
  return counted(chain, async () => {
    const { holdings, problems } = await call('evm_get_portfolio', { address: chain.accounts.wallet, tokens })
    deepStrictEqual([holdings.filter(({ symbol }) => symbol === 'USDC').length, problems], [50, []])
  })
}

export async function quote() {
  const chain = await startChain()
  const call = await caller((await load('@capstan/toolkit-dex')).dexToolkit(chain.toolkitOptions))
  return counted(chain, async () => {
    const { amountOut } = await call('dex_get_quote', { tokenIn: 'WETH', tokenOut: 'USDC', amount: '1' })
    ok(Math.abs(amountOut - 3000) < 100, `One WETH was quoted at ${amountOut} USDC.`)
  })
}
