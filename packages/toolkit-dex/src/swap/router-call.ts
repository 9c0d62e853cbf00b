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

interface Terms {
  router: Address
  recipient: Address
  minimum: bigint
  /** In epoch seconds. */
  deadline: number
}

/** The call to SwapRouter02 that swaps on these terms or reverts. It is built here, from no service's data. */
export function routerCall(best: Best, { router, recipient, minimum, deadline }: Terms): Step {
  const { route, amountIn } = best
  const [coinIn, coinOut] = [best.tokenIn.address === undefined, best.tokenOut.address === undefined]
  const to = coinOut ? router : recipient
  const path = [route[0].tokenIn, ...route.map(({ tokenOut }) => tokenOut)]
  const calls: Hex[] = [
    route[0].version === 'v2'
      ? encodeFunctionData({ abi, functionName: 'swapExactTokensForTokens', args: [amountIn, minimum, path, to] })
      : encodeFunctionData({
          abi,
          functionName: 'exactInput',
          args: [{ path: encodePath(route), recipient: to, amountIn, amountOutMinimum: minimum }],
        }),
  ]
  if (coinOut) calls.push(encodeFunctionData({ abi, functionName: 'unwrapWETH9', args: [minimum, recipient] }))
  if (coinIn) calls.push(encodeFunctionData({ abi, functionName: 'refundETH' }))
  return {
    to: router,
    data: encodeFunctionData({ abi, functionName: 'multicall', args: [BigInt(deadline), calls] }),
    value: coinIn ? String(amountIn) : '0',
    gas: String(best.gas * 2n + 250_000n),
  }
}
