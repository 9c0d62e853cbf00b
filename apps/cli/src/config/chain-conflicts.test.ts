import { join } from 'node:path'
import { expect, test } from 'vitest'
import { project } from '../../test/project.ts'
import { parseConfig } from './parse-config.ts'
import { readAbi } from './read-abi.ts'

const address = '0x00000000219ab540356cBB839Cbe05303d7705Fa'
const contract = (more) => `\ncontracts:\n  pool: { address: ${address}, writes: stake, ${more} }`

test.each([
  [contract('abi: [stake(uint256 a, bool b)]'), /:3: .*not a whole signature/],
  [contract('abi: stake(uint256)'), /:3: .*in a list/],
  [contract('abi: [steak()]'), /:3: .*Did you mean "steak"/],
  [contract('abi: a.json, chain: bsae'), /:3: .*Did you mean "base"/],
  ['\nlending: { minHealthFactor: 0.9 }', /:2: .*over 1/],
  [
    `chains: { base: {} }\nlending: { vaults: { v: { chain: polygon, address: ${address} } } }`,
    /:2: .*not among the chains/,
  ],
  ['x402:\n  hosts:\n    "https://a.example": { maxUsd: 1, maxPerDayUsd: 1 }', /:3: .*is not a host/],
  ['x402:\n  hosts:\n    a.example: { maxUsd: 1 }', /:3: .*maxPerDayUsd is missing/],
  ['x402:\n  hosts:\n    a.example: { maxUsd: $1, maxPerDayUsd: 1 }', /:3: .*not a plain amount/],
])('%j is refused with its line', (text, message) => {
  expect(() => parseConfig(text, 'capstan.yaml', {})).toThrow(message)
})

test('an ABI is read however it was saved, or the cause is named', async () => {
  const abi = [{ type: 'function', name: 'stake', inputs: [] }]
  const list = JSON.stringify(abi, null, 2)
  const saved = {
    list,
    artifact: JSON.stringify({ abi }),
    etherscan: JSON.stringify({ status: '1', result: list }),
    windows: Buffer.from(`\uFEFF${list.replaceAll('\n', '\r\n')}`, 'utf16le'),
  }
  const { folder } = await project({ ...saved, cut: list.slice(0, 30), other: '{}' })
  for (const name of Object.keys(saved)) expect(await readAbi(join(folder, name))).toEqual(abi)
  await expect(readAbi(join(folder, 'cut'))).rejects.toThrow('cut:4: this is not valid JSON')
  await expect(readAbi(join(folder, 'other'))).rejects.toThrow('holds no ABI')
})
