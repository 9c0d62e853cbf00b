import { createRequire } from 'node:module'
import { CapstanError } from '@capstan/core'
import { accounts, builder } from './accounts.ts'
import { type Anvil, resultOf } from './anvil.ts'
import { addresses, genesisCode, multicallCode } from './contracts/compiled.ts'

/** Multicall3's address on every chain. */
export const MULTICALL3 = '0xcA11bde05977b3631167028862bE2a173976CA11'

const SEED = '0x2797eec1' // seed(address,address,address,address)
const NOBODY = '0x0'
const hex = (value: bigint | number): string => `0x${value.toString(16)}`
const withArgs = (code: string, ...args: string[]): string =>
  code + args.map((address) => address.slice(2).padStart(64, '0')).join('')

// Uniswap's artifacts are GPL, so they are read from their own packages at run time and never bundled.
function uniswap(artifact: string): string {
  const { bytecode } = createRequire(import.meta.url)(`@uniswap/${artifact}.json`) as { bytecode: string }
  return bytecode.startsWith('0x') ? bytecode : `0x${bytecode}`
}

/** Deploys every contract in block 1. The order here is the order of the addresses in contracts/compile.ts. */
export async function deploy(anvil: Anvil, time: number): Promise<void> {
  const call = async (method: string, ...params: unknown[]): Promise<unknown> =>
    resultOf(await anvil.send(method, params))
  const { WETH, v2Factory, v3Factory, genesis } = addresses
  const periphery = 'swap-router-contracts/artifacts/contracts'
  const transactions = [
    { data: uniswap('v2-periphery/build/WETH9') },
    { data: withArgs(uniswap('v2-core/build/UniswapV2Factory'), accounts.whale) },
    { data: uniswap('v3-core/artifacts/contracts/UniswapV3Factory.sol/UniswapV3Factory') },
    { data: withArgs(uniswap(`${periphery}/lens/QuoterV2.sol/QuoterV2`), v3Factory, WETH) },
    { data: withArgs(uniswap(`${periphery}/SwapRouter02.sol/SwapRouter02`), v2Factory, v3Factory, NOBODY, WETH) },
    { data: withArgs(genesisCode, accounts.wallet, accounts.alice) },
    {
      to: genesis,
      data: withArgs(SEED, WETH, v2Factory, v3Factory, accounts.wallet),
      value: hex(10n ** 22n),
      gas: hex(60_000_000),
    },
  ]
  await call('anvil_setCode', MULTICALL3, multicallCode)
  await call('anvil_setBalance', accounts.whale, hex(10n ** 24n))
  let last: unknown
  for (const [nonce, transaction] of transactions.entries()) {
    const common = { from: accounts.whale, nonce: hex(nonce), gas: hex(15_000_000), gasPrice: hex(2e9) }
    last = await call('eth_sendTransaction', { ...common, ...transaction })
  }
  await call('eth_sendTransaction', {
    from: builder,
    data: withArgs(uniswap('v2-periphery/build/UniswapV2Router02'), v2Factory, WETH),
    gas: hex(15_000_000),
    gasPrice: hex(2e9),
  })
  await call('evm_mine', time)
  const receipt = (await call('eth_getTransactionReceipt', last)) as { status: string } | null
  if (receipt?.status !== '0x1') {
    throw new CapstanError('SANDBOX_CHAIN_UNAVAILABLE', 'The sandbox chain could not fill its pools.', {
      hint: 'Reinstall the @uniswap packages at the versions that @capstan/sandbox names.',
    })
  }
}
