import type { UniswapAddresses } from '@capstan/toolkit-evm'
import type { Step } from '@capstan/toolkit-evm/define'
import { type Address, encodeFunctionData, type Hex, parseAbi } from 'viem'
import type { Best } from '../route/best-route.ts'
import { encodePath } from '../route/route.ts'

const abi = parseAbi([
  'function multicall(uint256 deadline, bytes[] calls) payable',
  'function exactInput((bytes path, address recipient, uint256 amountIn, uint256 amountOutMinimum)) payable',
  'function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] path, address to) payable',
  'function unwrapWETH9(uint256 amountMinimum, address recipient) payable',
  'function refundETH() payable',
])
// These forms check what arrived, not what the pool sent.
const v2Abi = parseAbi([
  'function swapExactETHForTokensSupportingFeeOnTransferTokens(uint256, address[], address, uint256) payable',
  'function swapExactTokensForETHSupportingFeeOnTransferTokens(uint256, uint256, address[], address, uint256)',
  'function swapExactTokensForTokensSupportingFeeOnTransferTokens(uint256, uint256, address[], address, uint256)',
])

interface Terms {
  recipient: Address
  minimum: bigint
  /** In epoch seconds. */
  deadline: bigint
}

/** The call that swaps on these terms or reverts. It is built here, from no service's data. */
export function routerCall(best: Best, uniswap: UniswapAddresses, terms: Terms): Step {
  return {
    to: best.router,
    data: best.router === uniswap.router ? swapRouterData(best, terms) : v2RouterData(best, terms),
    value: best.tokenIn.address ? '0' : String(best.amountIn),
    gas: String(best.gas * 2n + 250_000n),
  }
}

const tokensOf = ({ route }: Best): Address[] => [route[0].tokenIn, ...route.map(({ tokenOut }) => tokenOut)]

function swapRouterData(best: Best, { recipient, minimum, deadline }: Terms): Hex {
  const { route, amountIn, tokenIn, tokenOut } = best
  const to = tokenOut.address ? recipient : best.router
  const calls: Hex[] = [
    route[0].version === 'v2'
      ? encodeFunctionData({
          abi,
          functionName: 'swapExactTokensForTokens',
          args: [amountIn, minimum, tokensOf(best), to],
        })
      : encodeFunctionData({
          abi,
          functionName: 'exactInput',
          args: [{ path: encodePath(route), recipient: to, amountIn, amountOutMinimum: minimum }],
        }),
  ]
  if (!tokenOut.address)
    calls.push(encodeFunctionData({ abi, functionName: 'unwrapWETH9', args: [minimum, recipient] }))
  if (!tokenIn.address) calls.push(encodeFunctionData({ abi, functionName: 'refundETH' }))
  return encodeFunctionData({ abi, functionName: 'multicall', args: [deadline, calls] })
}

function v2RouterData(best: Best, { recipient, minimum, deadline }: Terms): Hex {
  const [fromCoin, toCoin, betweenTokens] = v2Abi
  const args = [minimum, tokensOf(best), recipient, deadline] as const
  if (!best.tokenIn.address) return encodeFunctionData({ abi: [fromCoin], args })
  if (!best.tokenOut.address) return encodeFunctionData({ abi: [toCoin], args: [best.amountIn, ...args] })
  return encodeFunctionData({ abi: [betweenTokens], args: [best.amountIn, ...args] })
}
