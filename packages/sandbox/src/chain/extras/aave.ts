import { createRequire } from 'node:module'
import { CapstanError } from '@capstan/core'
import {
  type Abi,
  type Address,
  encodeDeployData,
  encodeFunctionData,
  getContractAddress,
  type Hex,
  maxUint256,
  parseAbi,
  parseEther,
  parseUnits,
  toHex,
  zeroAddress,
} from 'viem'
import { accounts, builder } from '../accounts.ts'
import { addresses, vaultCode } from '../contracts/compiled.ts'
import { feeds, tokens } from '../toolkit-options.ts'
import type { Site } from './site.ts'

interface Artifact {
  abi: Abi
  bytecode: Hex
  linkReferences?: Record<string, Record<string, { start: number }[]>>
}

interface Contract {
  address: Address
  abi: Abi
}

// FlashLoanLogic links to BorrowLogic, so that comes first.
const LIBRARIES = ['Supply', 'Borrow', 'Liquidation', 'EMode', 'Bridge', 'FlashLoan', 'Pool', 'Configurator']
/** `ltv` and `threshold` are in hundredths of a percent. The whale supplies `depth`, and borrows a third of it. */
const RESERVES = [
  { symbol: 'WETH', decimals: 18, feed: feeds.ETH, ltv: 8000, threshold: 8250, depth: '3000' },
  { symbol: 'WBTC', decimals: 8, feed: feeds.BTC, ltv: 7300, threshold: 7800, depth: '30' },
  { symbol: 'USDC', decimals: 6, feed: feeds.USDC, ltv: 7500, threshold: 7800, depth: '3000000' },
  { symbol: 'USDT', decimals: 6, feed: feeds.USDT, ltv: 7500, threshold: 7800, depth: '3000000' },
  { symbol: 'DAI', decimals: 18, feed: feeds.DAI, ltv: 7500, threshold: 7800, depth: '3000000' },
] as const
const LIQUIDATION_BONUS = 10_500
const tokenAbi = parseAbi(['function approve(address, uint256)', 'function deposit() payable'])
const vaultAbi = parseAbi(['constructor(address)', 'function deposit(uint256, address)'])

// Aave's package is labelled BUSL, so its artifacts are read from it at run time and never bundled.
function aave(folder: string, name: string): Artifact {
  return createRequire(import.meta.url)(`@aave/core-v3/artifacts/contracts/${folder}/${name}.sol/${name}.json`)
}

/** Deploys a vault and Aave v3 in one block, and fills both. The first two addresses are fixed in contracts/compile.ts. */
export async function installLending({ call, mine }: Site): Promise<void> {
  const libraries = new Map<string, Address>()
  const hashes: unknown[] = []

  async function send(from: Address, transaction: object): Promise<bigint> {
    const nonce = (await call('eth_getTransactionCount', from, 'pending')) as Hex
    // Anvil suggests the tips of the last block, so a high one here would raise the wallet's next fee.
    const fees = { maxFeePerGas: toHex(1000e9), maxPriorityFeePerGas: toHex(1e9) }
    const common = { from, nonce, gas: toHex(20_000_000), ...fees }
    hashes.push(await call('eth_sendTransaction', { ...common, ...transaction }))
    return BigInt(nonce)
  }

  async function create(artifact: Artifact, ...args: unknown[]): Promise<Contract> {
    const { abi } = artifact
    const nonce = await send(builder, { data: encodeDeployData({ abi, bytecode: link(artifact, libraries), args }) })
    return { abi, address: getContractAddress({ from: builder, nonce }) }
  }

  const as =
    (from: Address) =>
    (contract: Contract, functionName: string, ...args: unknown[]) =>
      send(from, { to: contract.address, data: encodeFunctionData({ abi: contract.abi, functionName, args }) })
  const [admin, whale] = [as(builder), as(accounts.whale)]

  const vault = await create({ abi: vaultAbi, bytecode: vaultCode as Hex }, tokens.USDC)
  const provider = await create(aave('protocol/configuration', 'PoolAddressesProvider'), 'Sandbox', builder)
  for (const name of LIBRARIES.map((prefix) => `${prefix}Logic`)) {
    libraries.set(name, (await create(aave('protocol/libraries/logic', name))).address)
  }
  await admin(provider, 'setACLAdmin', builder)
  const acl = await create(aave('protocol/configuration', 'ACLManager'), provider.address)
  await admin(provider, 'setACLManager', acl.address)
  await admin(acl, 'addPoolAdmin', builder)
  const poolCode = await create(aave('protocol/pool', 'Pool'), provider.address)
  await admin(provider, 'setPoolImpl', poolCode.address)
  const configuratorCode = await create(aave('protocol/pool', 'PoolConfigurator'))
  await admin(provider, 'setPoolConfiguratorImpl', configuratorCode.address)
  const pool = { ...poolCode, address: addresses.aavePool }
  const configurator = { ...configuratorCode, address: addresses.aaveConfigurator }

  const [assets, sources] = [RESERVES.map(({ symbol }) => tokens[symbol]), RESERVES.map(({ feed }) => feed)]
  const oracle = await create(
    aave('misc', 'AaveOracle'),
    provider.address,
    assets,
    sources,
    zeroAddress,
    zeroAddress,
    10n ** 8n,
  )
  await admin(provider, 'setPriceOracle', oracle.address)
  const curve = ['0.8', '0', '0.08', '0.75', '0', '0', '0', '0', '0.2'].map((rate) => parseUnits(rate, 27))
  const rates = await create(aave('protocol/pool', 'DefaultReserveInterestRateStrategy'), provider.address, ...curve)
  const tokenCode = async (name: string) => (await create(aave('protocol/tokenization', name), pool.address)).address
  const shared = {
    aTokenImpl: await tokenCode('AToken'),
    stableDebtTokenImpl: await tokenCode('StableDebtToken'),
    variableDebtTokenImpl: await tokenCode('VariableDebtToken'),
    interestRateStrategyAddress: rates.address,
    treasury: builder,
    incentivesController: zeroAddress,
    params: '0x',
  }

  await send(accounts.whale, {
    to: tokens.WETH,
    data: encodeFunctionData({ abi: tokenAbi, functionName: 'deposit' }),
    value: toHex(parseEther(RESERVES[0].depth)),
  })
  for (const { symbol, decimals, ltv, threshold, depth } of RESERVES) {
    const [asset, units] = [tokens[symbol], parseUnits(depth, decimals)]
    const reserve = { ...shared, ...namesOf(symbol), underlyingAsset: asset, underlyingAssetDecimals: decimals }
    await admin(configurator, 'initReserves', [reserve])
    await admin(configurator, 'configureReserveAsCollateral', asset, ltv, threshold, LIQUIDATION_BONUS)
    await admin(configurator, 'setReserveBorrowing', asset, true)
    await whale({ address: asset, abi: tokenAbi }, 'approve', pool.address, maxUint256)
    await whale(pool, 'supply', asset, units, accounts.whale, 0)
    await whale(pool, 'borrow', asset, units / 3n, 2n, 0, accounts.whale)
  }
  await whale({ address: tokens.USDC, abi: tokenAbi }, 'approve', vault.address, maxUint256)
  await whale(vault, 'deposit', parseUnits('1000000', 6), accounts.whale)
  await mine()

  for (const hash of hashes) {
    if (((await call('eth_getTransactionReceipt', hash)) as { status: Hex } | null)?.status === '0x1') continue
    throw new CapstanError('SANDBOX_CHAIN_UNAVAILABLE', 'The sandbox chain could not deploy Aave.', {
      hint: 'Start a fresh chain, with @aave/core-v3 at the version that @capstan/sandbox names.',
    })
  }
}

function namesOf(symbol: string): Record<string, string> {
  const names = Object.entries({ aToken: 'a', variableDebtToken: 'v', stableDebtToken: 's' })
  return Object.fromEntries(
    names.flatMap(([key, prefix]) => ['Name', 'Symbol'].map((field) => [key + field, prefix + symbol])),
  )
}

function link({ bytecode, linkReferences = {} }: Artifact, libraries: Map<string, Address>): Hex {
  let code: string = bytecode
  for (const [name, places] of Object.values(linkReferences).flatMap(Object.entries)) {
    const at = 2 + places[0].start * 2
    code = code.replaceAll(code.slice(at, at + 40), String(libraries.get(name)).slice(2))
  }
  return code as Hex
}
