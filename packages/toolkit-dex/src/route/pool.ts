import type { UniswapAddresses } from '@capstan/toolkit-evm'
import { read } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { type Address, encodeAbiParameters, encodePacked, getCreate2Address, keccak256, parseAbi } from 'viem'

/** A pool with liquidity, seen from the token that goes in. */
export interface Pool {
  version: 'v2' | 'v3'
  address: Address
  tokenIn: Address
  tokenOut: Address
  /** In millionths. */
  fee: number
  /** The reserves of a v2 pool; for v3, those of a v2 pool that behaves alike at the current price. */
  reserveIn: bigint
  reserveOut: bigint
  /** The mid price in smallest units, as an exact fraction. */
  mid: { out: bigint; in: bigint }
}

const FEE_TIERS = [100, 500, 3000, 10_000]
// The routers find pools by these same hashes of their creation code.
const V2_CODE_HASH = '0x96e8ac4277198ff8b6f785478aa9a39f403cb768dd02cbee326c3e7da348845f'
const V3_CODE_HASH = '0xe34f199b19b2b4f47f68442619d555527d244f78a3297ea89325f843f87b8b54'
const Q96 = 2n ** 96n
const abi = parseAbi([
  'function getReserves() view returns (uint112, uint112)',
  'function slot0() view returns (uint160 sqrtPriceX96)',
  'function liquidity() view returns (uint128)',
])

/** Every pool of a pair, deepest first. Their addresses are computed, so finding and reading them is one request. */
export async function readPools(
  connection: Connection,
  { v2Factory, v3Factory }: UniswapAddresses,
  [tokenIn, tokenOut]: readonly [Address, Address],
): Promise<Pool[]> {
  const forward = BigInt(tokenIn) < BigInt(tokenOut)
  const orient = <Value>(a: Value, b: Value): [Value, Value] => (forward ? [a, b] : [b, a])
  const sorted = orient(tokenIn, tokenOut)

  async function v2(from: Address): Promise<Pool | undefined> {
    const salt = keccak256(encodePacked(['address', 'address'], sorted))
    const address = getCreate2Address({ from, salt, bytecodeHash: V2_CODE_HASH })
    const reserves = await read(connection, { address, abi, functionName: 'getReserves' })
    if (!reserves) return undefined
    const [reserveIn, reserveOut] = orient(...reserves)
    const mid = { in: reserveIn, out: reserveOut }
    return { version: 'v2', address, tokenIn, tokenOut, fee: 3000, reserveIn, reserveOut, mid }
  }

  async function v3(fee: number): Promise<Pool | undefined> {
    const key = encodeAbiParameters([{ type: 'address' }, { type: 'address' }, { type: 'uint24' }], [...sorted, fee])
    const address = getCreate2Address({ from: v3Factory, salt: keccak256(key), bytecodeHash: V3_CODE_HASH })
    const [root, liquidity] = await Promise.all([
      read(connection, { address, abi, functionName: 'slot0' }),
      read(connection, { address, abi, functionName: 'liquidity' }),
    ])
    if (!root || !liquidity) return undefined
    const [reserveIn, reserveOut] = orient((liquidity * Q96) / root, (liquidity * root) / Q96)
    const [given, got] = orient(Q96 * Q96, root * root)
    return { version: 'v3', address, tokenIn, tokenOut, fee, reserveIn, reserveOut, mid: { in: given, out: got } }
  }

  const pools = await Promise.all([...FEE_TIERS.map(v3), v2Factory && v2(v2Factory)])
  return pools
    .filter((pool): pool is Pool => pool !== undefined && pool.reserveIn > 0n && pool.reserveOut > 0n)
    .sort((a, b) => Number(b.reserveIn * b.reserveOut - a.reserveIn * a.reserveOut))
}
