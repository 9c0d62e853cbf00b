import { toErrorInfo } from '@capstan/core'
import { type Address, formatGwei, numberToHex, parseAbi, zeroAddress, zeroHash } from 'viem'
import { getBlock } from 'viem/actions'
import { sameAddress } from '../asset/address.ts'
import { usdPrice } from '../asset/price.ts'
import type { Connection, Networks } from '../network/context.ts'
import { readFeeMarket } from '../network/fee-market.ts'
import type { Network } from '../network/network.ts'
import type { UniswapAddresses } from '../network/options.ts'
import { read } from '../network/read.ts'
import { ifRefused, nodeError } from '../network/transport.ts'
import { rehearse } from '../wallet/rehearse.ts'

/** What one check found. Unless it is `ok`, `detail` ends with the remedy. */
export interface ChainCheck {
  name: string
  status: 'ok' | 'warning' | 'failed'
  detail: string
}

type Finding = Omit<ChainCheck, 'name'>

const TIMEOUT_MS = 30_000
const MAX_HEAD_AGE_SECONDS = 600
const LOG_RANGES = [10_000, 1000, 100, 10, 1]
const abi = parseAbi(['function factory() view returns (address)', 'function factoryV2() view returns (address)'])
const ok = (detail: string): Finding => ({ status: 'ok', detail })
const warning = (detail: string): Finding => ({ status: 'warning', detail })
const failed = (detail: string): Finding => ({ status: 'failed', detail })

/** Checks one chain. If its RPC does not answer, that is the only finding. */
export async function checkChain(networks: Networks, network: Network): Promise<ChainCheck[]> {
  async function run(what: string, check: (connection: Connection) => Promise<Finding>): Promise<ChainCheck> {
    const finding = await networks
      .use(network.name, AbortSignal.timeout(TIMEOUT_MS), check)
      .catch((error: unknown) => failed(toErrorInfo(error).message))
    return { name: `${network.name} ${what}`, ...finding }
  }
  const head = await run('RPC', checkHead)
  if (head.status === 'failed') return [head]
  const checks = [
    head,
    await run('simulation', checkSimulation),
    await run('logs', checkLogRange),
    await run('price', checkPrice),
  ]
  return network.uniswap ? [...checks, await run('Uniswap', checkRouters)] : checks
}

async function checkHead(connection: Connection): Promise<Finding> {
  const [{ number, timestamp }, { tip }] = await Promise.all([getBlock(connection.client), readFeeMarket(connection)])
  const age = Math.round(Date.now() / 1000) - Number(timestamp)
  if (age <= MAX_HEAD_AGE_SECONDS)
    return ok(`chain ${connection.chainId}, block ${number}, tip ${formatGwei(tip)} gwei`)
  return warning(`Its last block is ${age} s old. Check this computer's clock, or set another rpcUrl.`)
}

async function checkSimulation(connection: Connection): Promise<Finding> {
  if (await rehearse(connection, zeroAddress, [{ to: zeroAddress, data: '0x' }])) return ok('eth_simulateV1 works')
  return warning(
    'It lacks eth_simulateV1, so buying unlisted tokens, contract writes and borrowing are refused. Set an rpcUrl that has it.',
  )
}

async function checkLogRange(connection: Connection): Promise<Finding> {
  const head = Number((await getBlock(connection.client)).number)
  let said = ''
  for (const blocks of LOG_RANGES) {
    const range = { fromBlock: numberToHex(Math.max(0, head - blocks + 1)), toBlock: numberToHex(head) }
    try {
      await connection.client.request({
        method: 'eth_getLogs',
        params: [{ address: zeroAddress, topics: [zeroHash], ...range }],
      })
    } catch (error) {
      said = ifRefused(error) ?? nodeError(error)?.message ?? 'refused'
      continue
    }
    if (blocks >= 1000) return ok(`at least ${blocks} blocks a request`)
    return warning(
      `It gave logs for ${blocks} blocks a request, so searches are slow. Set another rpcUrl for long ones.`,
    )
  }
  return failed(`It gives no logs (${said}), which waits for transfers and x402 need. Set another rpcUrl.`)
}

async function checkPrice(connection: Connection): Promise<Finding> {
  const { symbol } = connection.network.native
  const price = await usdPrice(connection, undefined)
  if (price) return ok(`${symbol} is ${price} USD`)
  return warning(`${symbol} has no feed, so gas cannot be counted against a USD limit. Add one to the chain's feeds.`)
}

async function checkRouters(connection: Connection): Promise<Finding> {
  const { router, quoter, v3Factory, v2Factory, v2Router } = connection.network.uniswap as UniswapAddresses
  const factoryOf = (address: Address) => read(connection, { address, abi, functionName: 'factory' })
  const [ofRouter, ofQuoter, ofV2] = await Promise.all([
    factoryOf(router),
    factoryOf(quoter),
    v2Router ? factoryOf(v2Router) : read(connection, { address: router, abi, functionName: 'factoryV2' }),
  ])
  const differs = (key: string, found: Address | undefined, wanted: string): Finding =>
    failed(
      `The ${key} uses ${found ? `the factory ${found}` : 'no factory'}, not ${wanted}. Correct the chain's uniswap option.`,
    )
  if (!sameAddress(ofRouter, v3Factory)) return differs('router', ofRouter, v3Factory)
  if (!sameAddress(ofQuoter, v3Factory)) return differs('quoter', ofQuoter, v3Factory)
  if (!v2Factory || sameAddress(ofV2, v2Factory)) return ok('the routers use the configured factories')
  if (v2Router) return differs('v2Router', ofV2, v2Factory)
  return warning('The router was not deployed for v2Factory, so v2 pools are not used. Set uniswap.v2Router.')
}
