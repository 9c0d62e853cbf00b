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

interface Call {
  target: Address
  callData: Hex
}

type Answers = (Hex | undefined)[]

const MAX_CALLS = 500

/** Gathers the calls of one tick into one Multicall3 request. A chain without that contract gets them one by one. */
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
    if (!network.learnt.noMulticall) {
      const aggregate = { abi: multicall3Abi, functionName: 'aggregate3' } as const
      const args = [calls.map((call) => ({ ...call, allowFailure: true }))] as const
      const data = await ethCall(network.multicall, encodeFunctionData({ ...aggregate, args }))
      if (data !== '0x') {
        const results = decodeFunctionResult({ ...aggregate, data })
        return results.map(({ success, returnData }) => (success ? returnData : undefined))
      }
      network.learnt.noMulticall = true
    }
    return Promise.all(calls.map(alone))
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
