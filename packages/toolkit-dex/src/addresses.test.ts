import { createRequire } from 'node:module'
import { createNetworks } from '@capstan/toolkit-evm/define'
import { expect, test } from 'vitest'

const sdk = createRequire(import.meta.url)('@uniswap/sdk-core')

test.each(createNetworks({}).all)("Uniswap's addresses on $name agree with its SDK", ({ id, uniswap, wrapped }) => {
  const theirs = [
    sdk.SWAP_ROUTER_02_ADDRESSES(id),
    sdk.V3_CORE_FACTORY_ADDRESSES[id],
    sdk.V2_FACTORY_ADDRESSES[id],
    sdk.V2_ROUTER_ADDRESSES[id],
    sdk.WETH9[id].address,
  ]
  const lower = (addresses) => addresses.map((address) => address.toLowerCase())
  expect(lower([uniswap.router, uniswap.v3Factory, uniswap.v2Factory, uniswap.v2Router, wrapped])).toEqual(
    lower(theirs),
  )
  // Everywhere but on Base the SDK names the first Quoter, which has another ABI.
  expect(uniswap.quoter === sdk.QUOTER_ADDRESSES[id]).toBe(id === 8453)
})
