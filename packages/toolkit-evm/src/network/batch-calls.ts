import {
  type Address,
  type Client,
  decodeFunctionResult,
  encodeFunctionData,
  type Hex,
  multicall3Abi,
  pad,
  toFunctionSelector,
} from 'viem'
import type { Connection } from './context.ts'
import type { Network } from './network.ts'
import { revertReason } from './revert-reason.ts'
import { nodeError } from './transport.ts'

interface Call {
  target: Address
  callData: Hex
}

type Answers = (Hex | undefined)[]

const MAX_CALLS = 500
const TOO_MUCH = /gas|too (large|big|long)|size|HTTP 413/i

/**
 * Gathers the calls of one tick into one Multicall3 request, and halves one that is too much for the node. A chain
 * without that contract gets them one by one.
 */
export function batchCalls(client: Client, network: Network): Connection['call'] {
  const ethCall = (to: Address, data: Hex): Promise<Hex> =>
    client.request({ method: 'eth_call', params: [{ to, data }, 'latest'] })

  async function alone({ target, callData }: Call): Promise<Hex | undefined> {
    if (target === network.multicall && callData.startsWith(toFunctionSelector('getEthBalance(address)'))) {
      return pad(await client.request({ method: 'eth_getBalance', params: [`0x${callData.slice(-40)}`, 'latest'] }))
    }
    return ethCall(target, callData).catch((error: unknown) => {
      if (revertReason(error) === undefined) throw error
      return undefined
    })
  }

  async function together(calls: Call[]): Promise<Answers> {
    if (network.learnt.noMulticall) return Promise.all(calls.map(alone))
    const aggregate = { abi: multicall3Abi, functionName: 'aggregate3' } as const
    const args = [calls.map((call) => ({ ...call, allowFailure: true }))] as const
    let data: Hex
    try {
      data = await ethCall(network.multicall, encodeFunctionData({ ...aggregate, args }))
    } catch (error) {
      if (revertReason(error) === undefined && !TOO_MUCH.test(nodeError(error)?.message ?? '')) throw error
      return calls.length === 1 ? Promise.all(calls.map(alone)) : inHalves(calls)
    }
    if (data === '0x') {
      network.learnt.noMulticall = true
      return together(calls)
    }
    const results = decodeFunctionResult({ ...aggregate, data })
    return results.map(({ success, returnData }) => (success ? returnData : undefined))
  }

  async function inHalves(calls: Call[]): Promise<Answers> {
    const half = Math.ceil(calls.length / 2)
    return [...(await together(calls.slice(0, half))), ...(await together(calls.slice(half)))]
  }

  let open: { calls: Call[]; answers: Promise<Answers> } | undefined
  return async (target, callData) => {
    if (open === undefined || open.calls.length === MAX_CALLS) {
      const calls: Call[] = []
      const answers = new Promise(setImmediate).then(() => {
        if (open?.calls === calls) open = undefined
        return together(calls)
      })
      open = { calls, answers }
    }
    const { calls, answers } = open
    const seen = calls.findIndex((call) => call.target === target && call.callData === callData)
    const index = seen >= 0 ? seen : calls.push({ target, callData }) - 1
    return (await answers)[index]
  }
}
