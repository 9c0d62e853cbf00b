import * as addressBook from '@aave-dao/aave-address-book'
import { getAddress } from 'viem'
import { arbitrum, base, mainnet, optimism, polygon } from 'viem/chains'
import { expect, test } from 'vitest'
import { knownChains } from './known-chains.ts'

const book = { ...addressBook }

test.each([
  ['Ethereum', mainnet],
  ['Base', base],
  ['Arbitrum', arbitrum],
  ['Optimism', optimism],
  ['Polygon', polygon],
])("%s agrees with viem and with Aave's address book", (name, chain) => {
  const known = knownChains[name.toLowerCase()]
  expect(known).toMatchObject({ id: chain.id, native: chain.nativeCurrency.symbol })
  expect(known.ensResolver?.toLowerCase()).toBe(chain.contracts.ensUniversalResolver?.address.toLowerCase())
  expect(known.l1FeeOracle).toBe(chain.contracts.gasPriceOracle?.address)
  expect(known.wrapped).toBe(known.tokens[`W${known.native}`])

  expect(known.aavePool).toBe(book[`AaveV3${name}`].POOL)
  const assets = book[`AaveV3${name}`].ASSETS
  for (const [symbol, address] of Object.entries(known.tokens)) {
    // Where the book has both, USDCn is Circle's own and USDC the bridged one.
    expect(address, symbol).toBe((assets[`${symbol}n`] ?? assets[symbol] ?? assets[`${symbol}0`]).UNDERLYING)
    expect(address).toBe(getAddress(address))
  }
  const feeds = book[`Chainlink${name}`]
  for (const [symbol, feed] of Object.entries(known.feeds)) {
    expect(feed.address ?? feed, symbol).toBe(feeds[`${symbol === 'POL' ? 'MATIC' : symbol}__${feed.quote ?? 'USD'}`])
  }
  expect(known.sequencerFeed).toBe(feeds.L2_Sequencer_Uptime_Status_Feed)
})
