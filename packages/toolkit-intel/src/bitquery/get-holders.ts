import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { addressArgument, CHAINS, chainArgument, isAddress, limitArgument } from '../chain.ts'
import { decimalField } from '../reply-fields.ts'
import type { Bitquery } from './client.ts'

const query = `query ($network: evm_network!, $dataset: dataset_arg_enum!, $token: String!, $limit: Int!) {
  EVM(network: $network, dataset: $dataset) {
    rows: Holders(
      where: { Currency: { SmartContract: { is: $token } } }
      orderBy: { descending: Balance_Amount }
      limit: { count: $limit }
    ) { Holder { Address } Balance { Amount } }
  }
}`

/** The tool `intel_get_holders`. */
export function getHolders(bitquery: Bitquery) {
  const row = z.object({
    Holder: z.object({ Address: z.string().refine(isAddress) }),
    Balance: z.object({ Amount: decimalField() }),
  })
  return defineTool({
    name: 'intel_get_holders',
    description: 'The largest holders (whales) of a token, with their balances in whole tokens, from Bitquery.',
    input: z.object({
      token: addressArgument("The token's contract address."),
      chain: chainArgument(),
      limit: limitArgument(100, 10),
    }),
    readOnly: true,
    async execute({ token, chain, limit }, { signal }) {
      const { rows, ...source } = await bitquery({
        query,
        variables: { network: CHAINS[chain].network, token, limit },
        row,
        signal,
      })
      const holders = rows
        .slice(0, limit)
        .map(({ Holder, Balance }) => ({ address: Holder.Address, amount: Balance.Amount }))
      return { token, chain, holders, ...source }
    },
  })
}
