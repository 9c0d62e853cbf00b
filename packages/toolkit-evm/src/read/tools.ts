import { defineTool, type Tool } from '@capstan/core'
import { z } from 'zod'
import { abiArgumentsInput, accountInput, hashInput, ownAccountInput, tokenInput } from '../asset/inputs.ts'
import type { Connection, Networks } from '../network/context.ts'
import type * as Reads from './reads.ts'

type OnChain = Exclude<keyof typeof Reads, 'getPortfolio' | 'getWallet'>
type Args<Key extends OnChain> = Parameters<(typeof Reads)[Key]>[1] & { chain?: string }
type Output<Key extends keyof typeof Reads> = Awaited<ReturnType<(typeof Reads)[Key]>>

/** The tools that only read. */
export type ChainReadTools = { [Key in OnChain]: Tool<Args<Key>, Output<Key>> } & {
  getPortfolio: Tool<Parameters<typeof Reads.getPortfolio>[1], Output<'getPortfolio'>>
}

const blockNumber = () => z.number().int().min(0)

/** Describes the reads. Their code, and viem with it, loads when one is first called. */
export function readTools(networks: Networks): ChainReadTools {
  function tool<Key extends OnChain>(
    key: Key,
    { name, description, input }: { name: string; description: string; input: z.ZodRawShape },
  ): Tool<Args<Key>, Output<Key>> {
    return defineTool({
      name,
      description,
      input: z.object({ ...input, chain: networks.chainInput }),
      readOnly: true,
      async execute(args, { signal, user }) {
        const run = (await import('./reads.ts'))[key] as (
          connection: Connection,
          args: object,
          user?: string,
        ) => Promise<unknown>
        return networks.use(args.chain, signal, (connection) => run(connection, args, user))
      },
    }) as Tool<Args<Key>, Output<Key>>
  }

  return {
    getBalance: tool('getBalance', {
      name: 'evm_get_balance',
      description: 'Balance of a wallet address on one chain. Pass token for USDC or any other ERC-20 token.',
      input: {
        address: ownAccountInput(),
        token: tokenInput
          .optional()
          .describe(
            'The token asked about: a symbol such as USDC, or an address. Leave out only for the native coin (ETH).',
          ),
      },
    }),
    getPortfolio: defineTool({
      name: 'evm_get_portfolio',
      description: 'All holdings of a wallet address across chains, with their USD value where a price feed exists.',
      input: z.object({
        address: ownAccountInput(),
        chains: z.array(networks.chainInput.unwrap()).min(1).optional().describe('Default: all.'),
        tokens: z.array(tokenInput).max(150).optional().describe('Symbols or addresses. Default: the listed tokens.'),
      }),
      readOnly: true,
      execute: async (args, ctx) => (await import('./reads.ts')).getPortfolio(networks, args, ctx),
    }),
    getToken: tool('getToken', {
      name: 'evm_get_token',
      description: "A token's decimals, contract address, total supply and name, looked up by its symbol or address.",
      input: { token: tokenInput },
    }),
    getAllowance: tool('getAllowance', {
      name: 'evm_get_allowance',
      description: "How much of an owner's ERC-20 token a spender is approved to take.",
      input: { token: tokenInput, owner: ownAccountInput(), spender: accountInput() },
    }),
    getGas: tool('getGas', {
      name: 'evm_get_gas',
      description: 'Current gas price and network fees of one chain, in gwei, and the cost of a plain transfer.',
      input: {},
    }),
    getBlock: tool('getBlock', {
      name: 'evm_get_block',
      description: 'A block: its number, hash, time, gas used and count of transactions. Default: the latest.',
      input: {
        block: z
          .union([blockNumber(), z.string().max(66)])
          .optional()
          .describe('A number, a hash, "latest", "safe" or "finalized".'),
      },
    }),
    getTransaction: tool('getTransaction', {
      name: 'evm_get_transaction',
      description: 'A transaction by hash: its status (confirmed, reverted or pending), fee and token transfers.',
      input: { hash: hashInput() },
    }),
    getLogs: tool('getLogs', {
      name: 'evm_get_logs',
      description: 'Event logs of a contract over a range of blocks, oldest first, decoded if the event is given.',
      input: {
        address: z.string().max(255).describe('The contract: an address, or the symbol of a listed token.'),
        event: z
          .string()
          .max(1000)
          .optional()
          .describe('Such as "event Transfer(address indexed from, address indexed to, uint256 value)".'),
        where: z
          .array(z.object({ name: z.string(), value: z.string().max(200) }))
          .max(3)
          .optional()
          .describe('Values that indexed arguments of the event must have.'),
        fromBlock: blockNumber().optional().describe('Default: 999 blocks before toBlock.'),
        fromLogIndex: blockNumber().optional().describe('To go on: the nextFromLogIndex of the last result.'),
        toBlock: blockNumber().optional().describe('Default: the latest.'),
        limit: z.number().int().min(1).max(500).optional().describe('Default 50.'),
      },
    }),
    readContract: tool('readContract', {
      name: 'evm_read_contract',
      description: 'Calls a view function of any smart contract. Numbers come back raw, without decimals applied.',
      input: {
        address: z.string().max(255).describe('The contract: an address, or the symbol of a listed token.'),
        signature: z.string().max(1000).describe('Such as "function balanceOf(address) view returns (uint256)".'),
        args: abiArgumentsInput(),
      },
    }),
    resolveName: tool('resolveName', {
      name: 'evm_resolve_name',
      description: 'The address that an ENS name (such as name.eth) points to.',
      input: { name: z.string().max(255) },
    }),
    lookupAddress: tool('lookupAddress', {
      name: 'evm_lookup_address',
      description: 'The primary ENS name of an address (reverse look-up), or null if it has none.',
      input: { address: accountInput() },
    }),
    readOracle: tool('readOracle', {
      name: 'evm_read_oracle',
      description: 'The USD answer of an on-chain Chainlink oracle feed, with its age. Only a few assets have one.',
      input: { asset: z.string().max(20).describe('A symbol such as ETH or BTC.') },
    }),
  }
}
