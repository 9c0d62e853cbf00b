import { expect, test } from 'vitest'
import { evmToolkit } from './index.ts'

const ANN = '0x70997970C51812dc3A010C7d01b50e0d17dc79C8'

test('without a wallet every tool only reads', () => {
  expect(Object.values(evmToolkit()).filter((tool) => !tool.readOnly)).toEqual([])
  expect(evmToolkit({ wallet: 'not checked yet' }).transfer.kind).toBe('action')
})

test('the configured chains are the enum that a model sees', () => {
  const chains = (options) => evmToolkit(options).getGas.inputSchema.properties.chain.enum
  expect(chains()).toEqual(['ethereum', 'base', 'arbitrum', 'optimism', 'polygon'])
  expect(chains({ chains: { base: {}, mainnet: {} } })).toEqual(['base', 'mainnet'])
})

test.each([
  [{ chains: {} }, 'No chain'],
  [{ chains: { bsae: {} } }, 'Did you mean "base"?'],
  [{ chains: { base: { rpcUrl: 'wss://127.0.0.1/key' } } }, 'not an http or https URL'],
  [{ chains: { base: { tokens: { X: '0x12' } } } }, 'The token X'],
  [{ chains: { base: { confirmations: 0 } } }, 'confirmations'],
  [{ chain: { base: {} } }, 'Did you mean "chains"?'],
  [{ chains: { base: { rpcURL: 'http://127.0.0.1:1' } } }, 'Did you mean "rpcUrl"?'],
  [{ chains: { base: { simulate: true } } }, '"simulate" in chains.base'],
  [{ chains: { base: { simulated: 'false' } } }, 'true or false'],
  [{ chains: { base: { tokens: { eth: ANN } } } }, 'native coin'],
  [{ chains: { base: { tokens: { pepe: ANN, PEPE: ANN } } } }, 'are one name'],
  [{ chains: { base: { feeds: { X: { address: ANN, maxAgeSeconds: 1, quote: 'EUR' } } } } }, 'no USD feed'],
  [{ chains: { base: { uniswap: { router: ANN } } } }, 'uniswap.quoter'],
  [{ contacts: { ann: ANN, Ann: ANN } }, '"ann" and "Ann" in contacts are one name'],
  [{ contacts: { mum: 1.2e48 } }, 'in quotes'],
  [{ contracts: { a: { address: ANN, abi: ['f()'], writes: ['g'] } } }, '"g", which is not in its abi'],
  [{ contracts: { a: { address: ANN, abi: ['f(uint256', 'bool)'], writes: ['f'] } } }, 'not a whole signature'],
  [{ contracts: { a: { chain: 'bsae', address: ANN, abi: ['f()'], writes: ['f'] } } }, 'Did you mean "base"?'],
  [{ lending: { minHealthFactor: '1' } }, 'over 1'],
  [{ x402: { hosts: { 'https://api.example.com': {} } } }, 'is not a host'],
  [{ x402: { hosts: { 'api.example.com': { maxUsd: '1' } } } }, 'maxPerDayUsd must be'],
])('bad options are refused at once: %j', (options, words) => {
  expect(() => evmToolkit(options)).toThrow(words)
})
